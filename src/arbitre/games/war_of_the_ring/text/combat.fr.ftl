# Charges, coups, blessures et bravoure. `$ability` peut désigner plusieurs capacités, ou aucune.

because = { $ability ->
        [none] {""}
       *[other] {" "}({ $ability })
    }
dice-count = { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
hits-count = { $hits ->
        [one] { $hits } touche
       *[other] { $hits } touches
    }

## Dés

figure-changed = { $figure ->
        [charge] { $piece } { AGREE($piece, "ajoute", "ajoutent") } { $value }″ au dé au lieu de { $printed }″
        [unstoppable] La charge de { $piece } est imparable sur { $value } ou plus
        [steadfast] { $piece } { AGREE($piece, "tient", "tiennent") } bon sur { $value } ou plus
        [test-dice] { $piece } { AGREE($piece, "fait", "font") } le test avec { $value }d6
        [dropped] { $piece } { AGREE($piece, "écarte", "écartent") } { $value ->
            [one] le meilleur dé
           *[other] les { $value } meilleurs dés
        }
        [support] Chaque compagnie de soutien de { $piece } ajoute { $value ->
            [one] { $value } dé
           *[other] { $value } dés
        }
       *[other] { $piece } { AGREE($piece, "a", "ont") } { $value } en { WORD($figure) } au lieu de { $printed }
    }{ because }.
ask-reroll = { $side } a obtenu { $result } au dé { $purpose ->
        [initiative] d’initiative
       *[other] de { WORD($purpose) }
    }. Le relancer{ because } ?
reroll-taken = { $side } relance le { $result }{ because }.
rerolls = { $piece } { AGREE($piece, "relance", "relancent") }{ because }.
rerolls-ones = { $piece } { AGREE($piece, "relance", "relancent") } { $dice ->
        [one] un 1
       *[other] les { $dice } dés qui ont fait 1
    }{ because }.
rerolls-misses = { $piece } { AGREE($piece, "relance", "relancent") } { $dice ->
        [one] 1 échec
       *[other] { $dice } échecs
    }{ because }.
help-reroll = Relancer le dé qui vient d’être jeté.

## Charges

charge-stalls = La charge de { $piece } tourne court{ $die ->
        [none] {""}
       *[other] {" "}sur un { $die }
    } : la formation reste sur place.
charge-forbidden = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas charger{ because }.
being-charged-forbidden = Nul ne peut charger { $target }{ because }.
terror = { $piece } { AGREE($piece, "doit", "doivent") } surmonter { AGREE($piece, "sa", "leur") } terreur{ $role ->
        [charger] {" "}pour charger { $other }
        [charged] {" "}face à la charge de { $other }
       *[none] {""}
    }.
terror-stands = { $piece } { AGREE($piece, "a", "ont") } déjà { $passed ->
        [yes] surmonté { AGREE($piece, "sa", "leur") } terreur
       *[no] cédé à la terreur
    } à ce tour.

## Coups

strikes = { $command ->
        [yes] La compagnie de commandement de { $piece } frappe { $target } : { $models ->
            [one] 1 figurine
           *[other] { $models } figurines
        }
       *[no] { $piece } { AGREE($piece, "frappe", "frappent") } { $target } : { $models ->
            [one] 1 figurine
           *[other] { $models } figurines
        } de { companies-count } au contact
    }, Attaques { $attacks }{ $whole ->
        [yes] {" "}par compagnie complète
       *[no] {""}
    }.
bonus = { $why ->
        [met-by-pikes] Les piques annulent les bonus de la charge
        [no-charge-bonus] La charge n’apporte aucun dé
        [abilities] { SIGNED($by) } par compagnie
       *[other] { SIGNED($by) } par compagnie : { $why ->
            [charging] charge
            [unstoppable] charge imparable
            [riding-down] charge de cavalerie contre l’infanterie
            [pikes] piques contre la cavalerie
            [better-fight] meilleure valeur de Combat
            [against-flank] attaque de flanc
            [against-rear] attaque de dos
            [charged-in-flank] charge subie de flanc
           *[charged-in-rear] charge subie de dos
        }
    }{ because }.
attack-dice = { $each ->
        [0] Les compagnies de soutien ajoutent { dice-count }
       *[other] Dés : { $each } au contact, { SIGNED($support) } en soutien = { $dice }
    }.
strikes-with = { $piece } { AGREE($piece, "frappe", "frappent") } en même temps que { $speed ->
        [3] les monstres
        [2] la cavalerie
       *[1] l’infanterie
    }{ because }.
strikes-again = { $piece } { AGREE($piece, "a", "ont") } gagné un combat héroïque, et { AGREE($piece, "frappe", "frappent") } une fois de plus.
fight-won = { $side } remporte le combat, avec { $rival ->
        [one] 1 victime
       *[other] { $rival } victimes
    } contre { $own }.
fight-drawn = Le combat est nul : { $lost ->
        [0] aucune victime de part et d’autre
        [one] 1 victime de chaque côté
       *[other] { $lost } victimes de chaque côté
    }.
fight-turned = { $side } remporte finalement le combat.

## Blessures

to-wound = Défense { $defence } − Force { $strength }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) }
    } = { SIGNED($margin) } : { $need ->
        [none] aucune blessure n’est possible
       *[other] { $need }+ pour blesser{ $again ->
            [none] {""}
           *[other] , puis { $again }+
        }
    }{ because }.
fortified = { $piece } { AGREE($piece, "tient", "tiennent") } un terrain défendable : { SIGNED($by) } en Défense.
command-rolls = La compagnie de commandement de { $piece } lance { dice-count } à part.
strikes-courage = L’armure ne protège pas { $piece }, dont la Bravoure tient lieu de Défense{ because }.
follows-up = Les touches de { $piece } { AGREE($piece, "lui", "leur") } valent { dice-count } de plus{ because }.
blast = { $ability } frappe { $piece } : { dice-count } de Force { $strength }.
automatic-hits = { $ability } inflige { hits-count } à { $piece }.
may-save = { $piece } { AGREE($piece, "annule", "annulent") } chaque touche sur { $need }+{ because }.
saved = { $piece } { $count ->
        [0] n’{ AGREE($piece, "annule", "annulent") } aucune touche
        [one] { AGREE($piece, "annule", "annulent") } 1 touche
       *[other] { AGREE($piece, "annule", "annulent") } { $count } touches
    }, et { $left ->
        [0] n’en { AGREE($piece, "subit", "subissent") } aucune
       *[other] en { AGREE($piece, "subit", "subissent") } { $left }
    }.
piercing = Chaque touche subie par { $piece } est une perte entière, et compte pour { $by }{ because }.
hero-hit = { $piece } subit { hits-count } pour une Résistance de { $resilience }, et { $slain ->
        [yes] s’effondre
       *[no] reste debout
    }.
holds-out = { $piece } n’{ AGREE($piece, "a", "ont") } plus qu’une demi-compagnie, et { AGREE($piece, "continue", "continuent") } le combat{ because }.
spared = { $piece } { AGREE($piece, "échappe", "échappent") } finalement à { AGREE($piece, "son", "leur") } sort.
monster-sum = { $piece } : { $die } au dé { SIGNED($counters) } pour les marqueurs{ $shift ->
        [0] {""}
       *[other] {" "}{ SIGNED($shift) }{ because }
    } = { $total }
monster-hurt = { monster-sum }, { $gained ->
        [0] aucun effet
        [one] un marqueur
        [2] deux marqueurs
       *[other] trois marqueurs
    }.
monster-slain = { monster-sum }, coup mortel.
monster-again = Le 6 donne un nouveau jet contre { $piece }.

## Bravoure

courage-test = { $piece } : { $dice } + Bravoure { $courage }{ $bonus ->
        [0] {""}
       *[other] {" "}{ SIGNED($bonus) }{ because }
    } = { $total }, { $short ->
        [0] test réussi
       *[other] soit { $short } de moins que 10
    }.
led = { $piece } { AGREE($piece, "emprunte", "empruntent") } une Bravoure de { $courage }{ because }.
own-courage = { $piece } ne { AGREE($piece, "peut", "peuvent") } compter que sur { AGREE($piece, "sa", "leur") } propre Bravoure{ because }.
passes-unrolled = { $piece } { AGREE($piece, "réussit", "réussissent") } le test d’office{ because }.
fails-unrolled = { $piece } { AGREE($piece, "rate", "ratent") } le test d’office{ because }.
passes-after-all = { $piece } { AGREE($piece, "réussit", "réussissent") } finalement le test.
steady = { $piece } { AGREE($piece, "tient", "tiennent") } bon{ because }.

## Mots

word-save = sauvegarde
word-leadership = Bravoure empruntée
word-support = dés de soutien
word-charge-bonus = dés de charge
word-speed = ordre des coups
word-unstoppable = score d’une charge imparable
word-steadfast = score pour tenir bon
word-test-dice = dés des tests
word-dropped = dés écartés
word-test = tests
word-to-hit = jets pour blesser
word-hit-on = score qui blesse toujours
word-follow-up = attaques par touche
word-wound-table = tableau de blessures
word-terror = Terreur

field-company-attacks = dés d’une compagnie complète
field-shield-bonus = Défense ajoutée par les boucliers
field-wound-table = tableau de blessures du monstre
field-options-flank = dés contre un flanc
field-options-rear = dés contre l’arrière
