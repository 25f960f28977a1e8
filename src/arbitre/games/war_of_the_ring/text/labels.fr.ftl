do-first = Donner l’initiative à { $side }
do-hide = Cacher { $piece } dans le terrain { $terrain }
do-move = { $frontage ->
        [none] { $to ->
            [yes] Déplacer
           *[none] { $facing ->
                [yes] Faire pivoter
               *[none] Déplacer
            }
        } { $piece }
       *[other] { $to ->
            [yes] Déplacer
           *[none] Reformer
        } { $piece }, sur un front de { $frontage }
    }
do-double = { $piece } : continuer au pas de course
do-emerge = Faire surgir { $piece }
do-shoot = { $piece } : tirer sur { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-charge = { $piece } : charger { $target }
do-reroll = Relancer
do-fight = Résoudre le combat de { $piece }
do-cast = { $hero } : lancer { $spell }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }
do-join = { $hero } : rejoindre { $formation }
do-leave = { $hero } : quitter la formation
do-heroic = { $hero } : annoncer une action héroïque{ $formation ->
        [none] {""}
       *[other] {" "}pour { $formation }
    }
do-duel = { $hero } : défier { $rival }
do-resist = { $hero } : résister au sort
do-might = Dépenser de la Puissance : { SIGNED($points) } au jet

label-heroic = { $piece } : annoncer { heroic-kind }{ $other ->
        [none] {""}
       *[other] {" "}pour { $other }
    }
label-hide = Cacher { $piece } : { $place }
label-feature = Choisir : { $place }
label-might = Dépenser { might-points } pour faire { $result }
label-surcharge = Dépenser { might-points } de plus
label-give-up = Renoncer

menu-first = Donner l’initiative
menu-reroll = Relancer
menu-move = Déplacer
menu-shoot = Tirer
menu-charge = Charger
menu-fight = Combattre
menu-might = Dépenser de la Puissance
