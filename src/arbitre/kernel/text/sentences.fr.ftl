## What a game calls a piece. The gender is `masculine` or `feminine`, where the language has any.

piece-noun = pièce
piece-nouns = pièces
piece-gender = feminine

# The ending of an adjective that agrees with it. A game’s own phrases need none: they know their noun.
sentence-ending = { $gender ->
        [feminine] e
       *[masculine] {""}
    }
sentence-the = { $gender ->
        [feminine] la { piece-noun }
       *[masculine] le { piece-noun }
    }

## Joining the parts of a sentence

sentence-full-stop = { $text }.
sentence-comma = { $first }, { $second }
sentence-colon = { $first } : { $second }
sentence-semicolon = { $first } ; { $second }
sentence-and = { $first } et { $second }
sentence-and-also = { $first }, et { $second }
sentence-and-then = { $first }, puis { $second }
sentence-or = { $first } ou { $second }
sentence-or-else = { $first }, ou { $second }
sentence-or-option = { $first } ; ou bien { $second }
sentence-bracketed = ({ $text })
sentence-either = au moins dans l’un de ces cas ({ $text })
sentence-does = { $who } { $what }
# Words that run together. A plus is any word that begins with a vowel.
sentence-contractions =
    le + > l’; la + > l’; de le > du; de les > des; à le > au; à les > aux; ce + > cet ;
    de + > d’; ne + > n’; que + > qu’; lorsque + > lorsqu’; si il > s’il;
sentence-vowels = aâeéèêiîoôuœ

## Who is meant

sentence-it = { $gender ->
        [feminine] elle
       *[masculine] il
    }
sentence-this-piece = { $gender ->
        [feminine] cette
       *[masculine] ce
    } { piece-noun }
sentence-that-piece = { sentence-the } en question
sentence-your-piece = votre { piece-noun }
sentence-one-of-yours = un{ sentence-ending } de vos { piece-nouns }
sentence-one-of-theirs = un{ sentence-ending } de ses propres { piece-nouns }
sentence-opposing = { sentence-the } adverse
sentence-chosen = { sentence-the } choisi{ sentence-ending }
sentence-chosen-before = { sentence-the } choisi{ sentence-ending } en premier
sentence-chosen-last = { sentence-the } choisi{ sentence-ending } en dernier
sentence-each-of-them = { $gender ->
        [feminine] chacune d’elles
       *[masculine] chacun d’eux
    }
sentence-host = { $who ->
        [none] tout{ sentence-ending } { sentence-the }
       *[other] { sentence-the } dont fait partie { $who }
    }
sentence-side = { $kin ->
        [enemy] le camp adverse
        [any] l’un des camps
       *[friend] votre camp
    }
sentence-pieces = { $article ->
        [several] jusqu’à { $count }{ $another ->
            [yes] {" "}autres
           *[no] {""}
        } { piece-nouns }{ sentence-pieces-kin }{ $kin ->
            [any] {""}
           *[other] s
        }
        [each] chaque{ sentence-pieces-other } { piece-noun }{ sentence-pieces-kin }
        [no] aucun{ sentence-ending }{ sentence-pieces-other } { piece-noun }{ sentence-pieces-kin }
       *[one] un{ sentence-ending }{ sentence-pieces-other } { piece-noun }{ sentence-pieces-kin }
    }
sentence-pieces-other = { $another ->
        [yes] {" "}autre
       *[no] {""}
    }
sentence-pieces-kin = { $kin ->
        [enemy] {" "}ennemi{ sentence-ending }
        [friend] {" "}ami{ sentence-ending }
       *[any] {""}
    }
sentence-that = qui { $what }
sentence-is = est { $what }
sentence-only = { $pieces } (seulement { $conditions })
sentence-length = { $length }″
sentence-within = à { $length } ou moins{ $of ->
        [none] {""}
       *[other] {" "}de { $of }
    }
sentence-in-contact = { $of ->
        [none] à son contact
       *[other] au contact de { $of }
    }
sentence-is-party = { $negated ->
        [yes] n’est pas { $who }
       *[no] est { $who }
    }
sentence-this-ability = cette carte
sentence-in-sight = en vue
sentence-kin-of = { $kin ->
        [enemy] est ennemi{ sentence-ending } de { $who }
        [ally] est allié{ sentence-ending } à { $who }
       *[friend] est du camp de { $who }
    }
sentence-has-fallen = a quitté la partie

## Conditions

sentence-if = si { $clause }
sentence-otherwise = sinon
sentence-except = sauf { $moment }
sentence-there-is = { $negated ->
        [yes] il n’y a { $pieces }
       *[no] il y a { $pieces }
    }
sentence-in-state = { $negated ->
        [yes] n’est pas { $state }
       *[no] est { $state }
    }
sentence-has-keyword = { $negated ->
        [yes] n’a pas le mot-clé { $names }
       *[no] a le mot-clé { $names }
    }
sentence-has-ability = { $negated ->
        [yes] n’a pas la capacité { $names }
       *[no] a la capacité { $names }
    }
sentence-keyword-name = { $name }
sentence-ability-name = « { $name } »
sentence-compared = { $left } { $sign ->
        [less] vaut moins { sentence-than }
        [most] vaut au plus
        [unequal] ne vaut pas
        [least] vaut au moins
        [more] vaut plus { sentence-than }
       *[equal] vaut
    } { $right }
sentence-than = { $plain ->
        [yes] de
       *[no] que
    }

## Amounts

sentence-dice = { $count }D{ $sides }
sentence-divided = { $amount } ÷ { $by } (arrondi au supérieur)
sentence-where = { $text }, où { $meanings }
sentence-means = { $letter } est { $meaning }
sentence-figure = la valeur de { $figure } de { $who }
sentence-counters = { $count } { $counters }
sentence-counter-number = le nombre de { $counters } de { $who }
sentence-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
phrase-number-roll = le résultat du jet
phrase-number-margin = la marge d’échec

## What it takes. The mood is `you`, `opponent`, or `may` for what follows “may”.

sentence-uses = { $count ->
        [1] une fois
        [2] deux fois
       *[other] jusqu’à { $count } fois
    } { $per }
sentence-round = tour
sentence-per-round = par { sentence-round }
sentence-per-game = par partie
sentence-player = { $by ->
        [opponent] votre adversaire{ $may ->
            [yes] {" "}peut
           *[no] {""}
        } { $acts }
       *[none] { $may ->
            [yes] vous pouvez { $acts }
           *[no] { $acts }
        }
    }
sentence-spend = { $mood ->
        [may] dépenser
       *[you] dépensez
    } { $price }
sentence-pick = { $mood ->
        [may] choisir
        [opponent] choisit
       *[you] choisissez
    } { $pieces }
sentence-use = utiliser cette capacité
sentence-apply = appliquer cet effet
sentence-roll-a-die = lancez un dé
sentence-on-a = sur { $score }{ $score ->
        [6] {""}
       *[other] +
    }, { $text }
sentence-again = vous pouvez recommencer autant de fois que vous pouvez payer

## What it does

sentence-heals = soigne { $amount } { $amount ->
        [one] blessure
       *[other] blessures
    }
sentence-wounds = subit { $amount } { $amount ->
        [one] blessure
       *[other] blessures
    }
sentence-destroyed = est retiré{ sentence-ending } du jeu
sentence-cured = n’est plus { $state }
sentence-takes-token = devient { $state }
sentence-immune = ne peut pas être { $states }
sentence-no-cards = empêche son camp de jouer des cartes
sentence-gains = { $sense ->
        [less] perd
       *[more] gagne
    } { $counters }
sentence-gains-abilities = a { $count ->
        [one] la capacité
       *[other] les capacités
    } { $names }
sentence-loses-abilities = perd { $count ->
        [one] la capacité
       *[other] les capacités
    } { $names }
sentence-granted = « { $name } »{ $turned ->
        [yes] , du point de vue du camp qui la porte
       *[no] {""}
    } : { $text }
sentence-for-each = { $what } pour { $pieces }
sentence-lasting = { $what }{ $count ->
        [one] {""}
       *[other] ,
    } { $time }
sentence-for-rounds = { $rounds ->
        [one] jusqu’à la fin du { sentence-round }
       *[other] pendant { $rounds } { sentence-round }s
    }
sentence-for-the-game = jusqu’à la fin de la partie
sentence-draw = vous piochez { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
sentence-discard = vous défaussez { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
sentence-take = vous prenez en main une carte{ $names ->
        [none] {""}
       *[other] {" "}({ $names })
    } { $piles }
sentence-pile = { $pile ->
        [deck] de votre pioche
       *[discards] de votre défausse
    }
sentence-detach = cette capacité est perdue
sentence-loses-all-abilities = perd toutes ses capacités qui ne sont pas innées
sentence-starts-with = la partie commence avec { $counters } sur cette carte
sentence-limited = { $what } ({ $limit } au plus)
sentence-and-more = { $what }, { $sense ->
        [less] moins { $by }
       *[more] et { $by } de plus
    }
sentence-retaken = cet effet peut être choisi plusieurs fois
sentence-later = { $time ->
        [none] plus tard, une seule fois
       *[other] une seule fois { $time }
    }, { $text }
sentence-nothing = il ne se passe rien
sentence-left-to-players = les joueurs appliquent cette règle eux-mêmes
sentence-remind = les joueurs appliquent ceci eux-mêmes : « { $text } »

## What follows

sentence-passed = en cas de réussite, { $text }
sentence-failed = en cas d’échec, { $text }
sentence-roll = lancez { $dice }{ $each ->
        [none] {""}
       *[other] {" "}pour { $each }
    }
sentence-outcome = { $span ->
        [open] sur { $low } ou plus
        [several] de { $low } à { $high }
       *[one] sur { $low }
    }, { $text }
sentence-choose = { $by ->
        [opponent] votre adversaire { $may ->
            [yes] peut choisir
           *[no] choisit
        }
       *[none] { $may ->
            [yes] vous pouvez choisir
           *[no] choisissez
        }
    } { $count ->
        [one] un effet
        [2] deux effets
        [3] trois effets
       *[other] un nombre d’effets égal à { $count }
    } : { $options }
sentence-repeat = faites ceci { $count ->
        [one] une fois
        [2] deux fois
       *[other] un nombre de fois égal à { $count }
    } : { $options }
sentence-then = { $after ->
        [result] quel que soit le résultat, { $text }
        [condition] ensuite, dans tous les cas, { $text }
        [wait] sans attendre cela, { $text }
       *[effect] ensuite, { $text }
    }

## For a word that has no phrase of its own

sentence-default-use = en pouvoir ({ $word })
sentence-default-when = quand « { $word } » se produit pour { $whom }
sentence-default-other = l’autre { piece-noun }
sentence-default-instead = l’effet habituel n’a pas lieu
sentence-default-if = remplit la condition « { $word } »
sentence-default-if-not = ne remplit pas la condition « { $word } »
sentence-default-with = avec l’arme « { $name } »
sentence-default-number = la valeur de { $word } de { $who }
sentence-default-modify = a { $signed } en { $word }
sentence-default-set = a une valeur de { $word } { $how ->
        [least] d’au moins
        [most] d’au plus
       *[exactly] de
    } { $value }
sentence-default-reroll = relance ses { $dice ->
        [ones] 1
        [successes] réussites
       *[failures] échecs
    } aux jets de { $word }
sentence-default-forbid = n’a pas droit à « { $word } »
sentence-default-waive = ignore la règle « { $word } »
sentence-default-state = dans l’état « { $word } »
sentence-default-action = peut faire une action gratuite de { $word }
sentence-default-counter = { $count ->
        [one] point
       *[other] points
    } de { $word }
sentence-default-test = fait un test de { $word }
sentence-default-effect = subit l’effet « { $word } »{ $amount ->
        [none] {""}
       *[other] {" "}({ $amount })
    }
sentence-default-until = jusqu’à la fin de la période « { $word } »
sentence-default-per = par { $word }

## The manual’s lists

sentence-list-title = Les mots des capacités
sentence-list-introduction = Chaque tableau a pour titre les champs qui prennent ses mots. Ceux de `do` sont eux-mêmes des champs, et ceux de `N` sont ce qu’une quantité peut compter.
sentence-list-meaning = Sens
sentence-list-other = l’autre partie est { $who }
sentence-list-numbers = fournit { $numbers }
sentence-list-instead = avec `instead`, { $text }
sentence-list-printed = peut aussi être fixé (`set`), borné, ou compté dans une quantité
sentence-list-token = un pion, qui dure jusqu’à ce qu’on le dépense
library-title = Règles nommées
library-introduction = Un profil en prend une par son nom, comme dans `abilities = ["NOM"]`. Les paramètres sont donnés avec leur valeur par défaut, ou un exemple.
word-partial = appliquée en partie
word-reminder = rappel
