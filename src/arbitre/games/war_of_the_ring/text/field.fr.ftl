## Ce qui est demandé

ask-first = Qui a l’initiative ? { $side } choisit.
ask-ambush = { $side } : cacher une formation en embuscade avant de se déployer ?
ask-ambush-typed = { $side } peut cacher une formation en embuscade avant de se déployer, ou passer. Les lieux : { $places }.
ask-or-double = { $asked } { $piece } { AGREE($piece, "peut", "peuvent") } tenter de continuer au pas de course.
ask-dash = Où { AGREE($piece, "fonce", "foncent") } { $piece } ? Le trajet est en ligne droite, par-dessus tout obstacle, { $least ->
        [0] jusqu’à
       *[other] de { $least }″ à
    } { $most }″.
ask-occupied = Dans lequel de ces lieux se trouve le centre de { $piece } ? { $places } ; ou 0, en terrain découvert.
ask-moved-far = { $reach ->
        [0] Est-ce que { $piece } { AGREE($piece, "a", "ont") } bougé à ce tour, si peu que ce soit ?
       *[other] Est-ce que { $piece } { AGREE($piece, "a", "ont") } parcouru plus de { $reach }″ à ce tour ?
    }
ask-behind = Est-ce que { $piece } se { AGREE($piece, "trouve", "trouvent") } entièrement derrière la ligne du bord arrière de { $other } ?
ask-in-sight = Quelles formations sont en vue de { $piece } ?
ask-crossed = Au-dessus de quels ennemis { AGREE($piece, "passe", "passent") } { $piece } ?
feature = { $name ->
        [none] terrain { $number }
       *[other] { $name } ({ $number })
    }

## Le journal

ask-feature = { $side } : quel terrain choisir pour { $ability } ?
ask-feature-typed = { $side } choisit le terrain pour { $ability } : { $places }.
no-feature = { $ability } ne trouve aucun terrain sur lequel agir.
feature-altered = { $ability } : { $place } donne désormais +{ $defence } en Défense, et abrite { $capacity } { $capacity ->
        [one] compagnie
       *[other] compagnies
    }.
hides = { $piece } se { AGREE($piece, "met", "mettent") } en embuscade : { $place }.
emerges = { $piece } { AGREE($piece, "surgit", "surgissent") } de { AGREE($piece, "sa", "leur") } cachette : { $place }.
emerges-typed = { $piece } { AGREE($piece, "surgit", "surgissent") } de sa cachette, { $place }{ $to ->
        [none] {""}
       *[other] , en { $to }
    }.
never-emerged = { $piece } n’{ AGREE($piece, "a", "ont") } jamais quitté { AGREE($piece, "sa", "leur") } cachette, et { AGREE($piece, "compte", "comptent") } parmi les pertes.
tries-double = { $piece } { AGREE($piece, "tente", "tentent") } de continuer au pas de course, et ne { AGREE($piece, "tirera", "tireront") } donc pas à ce tour.
double-passes = { $piece } { AGREE($piece, "continue", "continuent") } au pas de course.
double-fails = { $piece } ne { AGREE($piece, "va", "vont") } pas plus loin.
no-double = { $why }
dashes = { $piece } { AGREE($piece, "fonce", "foncent") }{ $distance ->
        [none] {""}
       *[other] {" "}sur { $distance }″
    }{ $pieces ->
        [none] {""}
       *[other] {" "}par-dessus { $pieces }
    }.
dashes-typed = { $piece } { AGREE($piece, "fonce", "foncent") }{ $distance ->
        [none] {""}
       *[other] {" "}sur { $distance }″, jusqu’en { $to }
    }{ $pieces ->
        [none] {""}
       *[other] , par-dessus { $pieces }
    }.
cannot-dash = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas se déplacer maintenant, et { AGREE($piece, "reste", "restent") } sur place.
takes-aim = { $piece } { AGREE($piece, "vise", "visent") } { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }.
holds-fire = { $why } { $piece } ne { AGREE($piece, "tire", "tirent") } donc pas.
volley-of-shots = { $piece } { AGREE($piece, "tire", "tirent") } sur { $target } : { $shots ->
        [one] { $shots } tir direct
       *[other] { $shots } tirs directs
    } de { companies-count }{ volley-bonuses } = { dice-count }.
skill-changed = { $piece } : { SIGNED($by) } par compagnie pour l’adresse, à cause de : { $ability }.
not-driven-back = { $piece } ne { AGREE($piece, "recule", "reculent") } pas.
gives-ground = { $piece } { AGREE($piece, "recule", "reculent") } de { $inches }″, { $other ->
        [none] droit vers l’arrière
       *[other] à l’opposé de { $other }
    }{ $stopped ->
        [yes] , mais { AGREE($piece, "doit", "doivent") } s’arrêter après { $distance }″
       *[no] {""}
    }.

## Refus

action-banned = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas { $action ->
        [move] se déplacer
        [double] continuer au pas de course
       *[shoot] effectuer ce tir
    }, à cause de : { $ability }.
double-unpublished = Le pas de course n’existe que dans les règles publiées, et cette partie suit le texte source.
double-not-now = { $piece } ne { AGREE($piece, "peut", "peuvent") } continuer au pas de course que juste après un mouvement.
double-needs-hero = Il faut un héros à { $piece } pour continuer au pas de course.
doubled-already = { $piece } ne { AGREE($piece, "peut", "peuvent") } plus tenter de pas de course à ce tour.
double-foe-near = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas continuer au pas de course avec { $other } à { $reach }″ ou moins.
doubled-no-shot = { $piece } { AGREE($piece, "a", "ont") } tenté le pas de course, et ne { AGREE($piece, "peut", "peuvent") } pas tirer à ce tour.
moved-too-far = { $reach ->
        [0] { $piece } { AGREE($piece, "a", "ont") } bougé, et { AGREE($piece, "son", "leur") } arme est trop lente pour tirer ensuite.
       *[other] { $piece } { AGREE($piece, "a", "ont") } { $distance ->
            [none] trop bougé
           *[other] parcouru { $distance }″
        }, et ne { AGREE($piece, "peut", "peuvent") } tirer qu’après { $reach }″ au plus.
    }
out-of-shot = { $target } { AGREE($target, "est", "sont") } { $distance ->
        [none] hors de portée
       *[other] à { $distance }″
    }, et { $piece } { AGREE($piece, "tire", "tirent") } à { $reach }″.
too-near = { $target } { AGREE($target, "est", "sont") } trop près : { $piece } ne { AGREE($piece, "tire", "tirent") } sur rien à { $reach }″ ou moins.
not-exposed = On ne peut tirer sur { $target } qu’à { $reach }″ ou moins{ $distance ->
        [none] {""}
       *[other] , et la distance est de { $distance }″
    }.
artillery-no-charge = { $piece } : l’artillerie ne charge jamais.
not-to-hide = { $piece } n’{ AGREE($piece, "est", "sont") } pas une formation que { $side } doit encore déployer.
not-defensible = Le terrain { $number } n’est pas défendable. Ceux-ci le sont : { $places }.
no-ambusher = Aucune capacité ne permet à { $piece } de tendre une embuscade en ce lieu : { $place }.
too-many-to-hide = { $piece } ne { AGREE($piece, "tient", "tiennent") } pas en ce lieu : { $place } abrite { $capacity ->
        [one] 1 compagnie
       *[other] { $capacity } compagnies
    } au plus.
ambush-taken = { $other } se { AGREE($other, "cache", "cachent") } déjà en ce lieu : { $place }.
not-hidden = { $piece } n’{ AGREE($piece, "est", "sont") } pas une formation de { $side } en embuscade.
ambush-too-soon = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas surgir avant le tour { $round }.
outside-hiding = Le centre de { $piece } doit se trouver dans la cachette : { $place }.
only-a-dash = C’est à { $piece } de se déplacer, sans changer de front.
dash-too-short = { $piece } { AGREE($piece, "parcourrait", "parcourraient") } { $distance }″, et il en faut au moins { $least }.

## Erreurs dans les fichiers

weapon-needs-id = deux armes s’appellent « { $id } » : donnez à chacune son « id »
least-beyond-range = « least » doit être inférieur à la portée de l’arme, de { $range }″

## Aide

help-first = Donner l’initiative à un camp, quand une capacité vous en laisse le choix.
help-hide = Avant le déploiement, cacher des embusqués dans un terrain défendable.
help-hide-typed = Avant le déploiement, cacher une formation dans le terrain défendable qui porte ce numéro.
help-emerge = À partir du tour 2, faire surgir une formation, son centre dans le terrain qui la cache.
help-double = Juste après le mouvement d’une formation, tester sa Bravoure pour en faire un second. Elle ne pourra pas tirer.

## Mots

word-first = donner l’initiative à
word-hide = cacher
word-emerge = surgir
word-double = au pas de course
word-ambush = embuscade
word-hidden = en embuscade
word-doubled = au pas de course
word-mounted = à cheval
word-flying = volant
word-artillery = artillerie
word-weapon = arme
word-weapons = Armes
word-ranged = arme de tir
word-terrain = terrain
word-move-and-shoot = bouger et tirer
word-driven-back = recul
word-before-deployment = avant le déploiement
word-feature = terrain
word-fortify = fortifier un bâtiment
word-undermine = affaiblir un terrain
word-battle-begins = au début de la bataille
word-phase = au début d’une phase
word-phase-ends = à la fin d’une phase
word-shoots = en tirant
word-crosses = en fonçant par-dessus un ennemi
word-action = action
word-doubles = tentatives de pas de course
word-exposure = distance maximale des tirs subis
word-drive-back = dés de recul
word-drive-die = faces des dés de recul
word-screens = l’écran des autres formations
word-holds-woods = occupant un bois
word-in-chosen-terrain = dans le terrain de la formation choisie
word-accuracy = précision
word-weapon-strength = la Force de l’arme
word-occupying = occuper un terrain
word-fortification = la Défense du terrain
word-difficult-ground = le terrain difficile
word-obstacles = les obstacles
word-ground = le sol
word-moving-fire = la limite de mouvement avant un tir
word-shot-charge = l’interdiction de charger après un tir
word-sight = la ligne de vue
word-woodland = dans un bois
word-mountain = en montagne
word-building = dans un bâtiment
word-long-range = à longue portée
word-armed = avec une arme de tir
word-moved = après son mouvement
word-behind-owner = derrière le porteur de la capacité
word-owner-behind = avec le porteur de la capacité dans son dos
word-dash = foncer
word-least = au moins
word-retreat = reculer

## Les formulaires des éditeurs

field-weapons = autres armes de tir
field-least = portée minimale
field-own-strength = utilise la Force du porteur
field-thrown = arme de jet
field-slow = ne peut pas bouger et tirer
field-artillery = artillerie
field-needs = perdue avec la capacité
field-flying = vole
field-leader = chef de formation
