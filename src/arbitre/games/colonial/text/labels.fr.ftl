do-leader = Commander avec { $piece }
do-command = { $units ->
        [none] Ne commander personne, et céder l’initiative
       *[other] Commander { $units }
    }
do-reroll = Relancer le { $face }
do-assign = Répartir les dés
do-move = { $to ->
        [yes] Déplacer
       *[none] { $facing ->
            [yes] Faire pivoter
           *[none] Déplacer
        }
    } { $piece }
do-square = { $piece } : former le carré
do-keep = Garder l’initiative
do-fire = { $piece } : tirer sur { $target }
do-fight = { $piece } : attaquer { $target }
do-draw = Piocher une carte de valeur { $value }
do-wave = Lancer une vague par le bord { WORD($edge) } : { $units }

label-assign = Activer { $pieces }

menu-leader = Commander avec
menu-draw = Piocher une carte
menu-wave = Lancer une vague
menu-command = Commander
menu-reroll = Relancer
menu-assign = Répartir les dés
menu-move = Déplacer
menu-square = Former le carré
menu-keep = Garder l’initiative
menu-fire = Tirer
menu-fight = Attaquer
