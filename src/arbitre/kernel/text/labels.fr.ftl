## Buttons

do-activate = Activer { $piece }
do-pass = Passer
do-end = Terminer
do-pick = Désigner { $piece }
do-choose = Choisir l’option { $option }
do-use = Utiliser { $power } ({ $piece }){ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }
do-card = Jouer { $card }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }
do-drew = J’ai pioché { $card }
do-by-hand = Appliquer { $ability } à la main
do-answer = { $answer }
do-roll = { $faces ->
        [none] { $total ->
            [none] Lancer les dés
           *[other] Donner le résultat : { $total }
        }
       *[other] Donner les faces : { $faces }
    }
do-auto-pass = { $setting ->
        [on] Sauter les réactions facultatives
       *[off] Proposer de nouveau les réactions facultatives
    }

## Corrections. Each also ends a sentence: “Rouge demande à fixer…”

do-override-wounds = Fixer à { $wounds } les blessures de { $piece }
do-override-place = { $at ->
        [none] Rectifier la position de { $piece }
       *[yes] Poser { $piece } à un autre endroit
    }
do-override-state = { $rounds ->
        [0] Retirer à { $piece } l’état « { $state } »
        [none] Donner à { $piece } l’état « { $state } »
       *[other] Donner à { $piece } l’état « { $state } » pour { $rounds } { sentence-round }s
    }
do-override-side = Fixer à { $value } le total de { $counter } de { $side }
do-override-action = Accorder à { $piece } une action gratuite{ $action ->
        [none] {""}
       *[other] {" "}({ $action })
    }
do-override-effect = Appliquer un effet à { $piece } : { $effect }{ $amount ->
        [none] {""}
       *[other] {" "}({ $amount })
    }
do-override-cards = Faire { $move ->
        [draw] piocher { so-many-cards } à { $side }
        [discard] défausser { so-many-cards } à { $side }
        [recover] reprendre à { $side } { so-many-cards } de sa défausse
       *[search] prendre à { $side } { so-many-cards } de sa pioche
    }
so-many-cards = { $amount ->
        [none] une carte
       *[other] { $amount } cartes
    }
do-override-roll = Faire ce jet avec { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    }{ $need ->
        [none] {""}
       *[other] {" "}à { $need }+
    }
do-override-allow = Autoriser « { $command } »
do-override-instead = Sauter ce qui devait suivre « { $trigger } »
do-override-reminder = { $setting ->
        [off] Rendre { $ability } à l’arbitre
       *[on] Laisser { $ability } aux joueurs
    }
do-override-add = Ajouter une pièce au camp { $side }
do-override-remove = Retirer { $piece } du jeu

## Menus and forms

menu-card = Jouer
menu-drew = Carte piochée
menu-by-hand = Appliquer à la main
menu-auto-pass = Sauter les réactions facultatives
menu-override-wounds = Fixer les blessures
menu-override-wounds-wounds = blessures subies
menu-override-place = Déplacer une pièce, ou la remettre en jeu
menu-override-state = Donner ou retirer un état
menu-override-side = Fixer les points ou un compteur
menu-override-action = Accorder une action gratuite
menu-override-effect = Appliquer un effet
menu-override-cards = Piocher, défausser ou reprendre des cartes
menu-override-cards-move = que faire
menu-override-roll = Changer le jet
menu-override-allow = Autoriser un ordre refusé
menu-override-instead = Sauter la suite
menu-override-instead-trigger = moment
menu-override-reminder = Laisser une règle aux joueurs
menu-override-reminder-ability = règle ou carte
menu-override-reminder-setting = appliquée par
menu-override-reminder-on = les joueurs
menu-override-reminder-off = l’arbitre
menu-override-add = Ajouter une pièce
menu-override-remove = Retirer une pièce
