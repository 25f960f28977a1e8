bound = { $how ->
        [least] au moins{" "}
        [most] au plus{" "}
       *[exactly] {""}
    }
value-dice = { $value } { $value ->
        [one] dé
       *[other] dés
    }

## Déclencheurs

phrase-when-new-round = au début du tour
phrase-when-is-declared = quand une charge est déclarée contre { $whom }
phrase-when-charges = quand { $who } réussit une charge
phrase-when-is-charged = quand { $who } subit une charge
phrase-when-fights = quand { $who } commence un combat
phrase-when-outfought = quand { $who } va perdre un combat
phrase-when-wins = quand { $who } gagne un combat
phrase-when-loses = quand { $who } perd un combat
phrase-when-saves = quand une sauvegarde que { $who } procure annule des touches
phrase-when-loses-model = chaque fois que { $who } perd une figurine
phrase-when-falls = quand { $who } va être retirée du jeu
phrase-when-tests = quand { $who } va tester sa Bravoure
phrase-when-fails = quand { $who } rate un test de Bravoure
phrase-when-tests-terror = quand { $who } va faire un test de Terreur
phrase-when-fails-terror = quand { $who } rate un test de Terreur
phrase-other-is-declared = la formation qui charge
phrase-other-charges = la formation chargée
phrase-other-is-charged = la formation qui charge
phrase-other-fights = la formation adverse
phrase-other-tests = la formation qui cause le test
phrase-other-fails = la formation qui a causé le test
phrase-instead-is-declared = la charge tourne court
phrase-instead-outfought = le combat est gagné au lieu d’être perdu
phrase-instead-falls = { $who } reste en jeu
phrase-instead-tests = le test est réussi d’office
phrase-instead-fails = le test compte comme réussi
phrase-number-saved = le nombre de touches annulées

## Conditions

phrase-if-charging = a chargé à ce tour
phrase-if-not-charging = n’a pas chargé à ce tour
phrase-if-charged = a été chargée à ce tour
phrase-if-not-charged = n’a pas été chargée à ce tour
phrase-if-engaged = est au contact d’un ennemi
phrase-if-not-engaged = n’est au contact d’aucun ennemi
phrase-if-touching-owner = est au contact de celle qui a cette capacité
phrase-if-not-touching-owner = n’est pas au contact de celle qui a cette capacité
phrase-if-charged-by-owner = a été chargée par celle qui a cette capacité
phrase-if-not-charged-by-owner = n’a pas été chargée par celle qui a cette capacité
phrase-if-in-owners-fight = prend part au même combat
phrase-if-not-in-owners-fight = ne prend pas part au même combat
phrase-if-half-strength = est réduite à la moitié de son effectif
phrase-if-not-half-strength = a plus de la moitié de son effectif
phrase-if-depleted = a une compagnie entamée
phrase-if-not-depleted = n’a que des compagnies complètes
phrase-if-infantry = est à pied
phrase-if-not-infantry = n’est pas de l’infanterie
phrase-if-cavalry = est montée
phrase-if-not-cavalry = n’est pas montée
phrase-if-monster = est un monstre
phrase-if-not-monster = n’est pas un monstre
phrase-if-flying = vole
phrase-if-not-flying = ne vole pas
phrase-during-in-melee = en mêlée
phrase-during-against-infantry = contre l’infanterie
phrase-during-against-cavalry = contre la cavalerie
phrase-during-against-monster = contre un monstre
phrase-during-to-front = contre le front de l’ennemi
phrase-during-to-flank = contre le flanc de l’ennemi
phrase-during-to-rear = contre l’arrière de l’ennemi
phrase-during-from-front = contre un ennemi sur son front
phrase-during-from-flank = contre un ennemi sur son flanc
phrase-during-from-rear = contre un ennemi dans son dos
phrase-during-blasted = contre les sorts
phrase-during-terror = lors d’un test de Terreur
phrase-during-double = lors d’un test de pas de course
phrase-during-panic = après un combat perdu
phrase-during-rally = lors d’un test de ralliement
phrase-state-disordered = en désordre
phrase-number-companies = le nombre de compagnies de { $who }
phrase-number-models = le nombre de figurines de { $who }
phrase-number-lost = le nombre de figurines que { $who } a perdues
phrase-number-missing = le nombre de figurines qui manquent à { $who } pour compléter sa dernière compagnie
phrase-number-own-courage = la Bravoure de base de { $who }
phrase-number-own-fight = le Combat de base de { $who }

## Charges et coups

phrase-modify-charge = charge à { $by }″ { $sense ->
        [less] de moins
       *[more] de plus
    }
phrase-set-charge = charge à D6 + { $value }″{ $how ->
        [least] {" "}au moins
        [most] {" "}au plus
       *[exactly] {""}
    }
phrase-modify-unstoppable = doit obtenir { $by } { $sense ->
        [less] de moins
       *[more] de plus
    } pour une charge imparable
phrase-set-unstoppable = fait une charge imparable sur { $value } ou plus{ $how ->
        [least] , au mieux
       *[other] {""}
    }
phrase-reroll-charge = peut relancer son dé de charge
phrase-forbid-charge = ne peut pas charger
phrase-forbid-being-charged = ne peut pas être chargée
phrase-modify-dice = lance { $by } { $by ->
        [one] dé
       *[other] dés
    } { $sense ->
        [less] de moins
       *[more] de plus
    } par compagnie
phrase-modify-support = reçoit { $by } { $by ->
        [one] dé
       *[other] dés
    } { $sense ->
        [less] de moins
       *[more] de plus
    } par compagnie de soutien
phrase-set-support = reçoit { bound }{ value-dice } par compagnie de soutien
phrase-modify-charge-bonus = gagne { $by } { $by ->
        [one] dé
       *[other] dés
    } { $sense ->
        [less] de moins
       *[more] de plus
    } par compagnie en chargeant
phrase-set-charge-bonus = gagne { bound }{ value-dice } par compagnie en chargeant
phrase-modify-speed = frappe { $by } { $by ->
        [one] cran
       *[other] crans
    } { $sense ->
        [less] plus tard
       *[more] plus tôt
    } dans l’ordre des coups
phrase-set-speed = frappe { $how ->
        [least] au plus tard avec
        [most] au plus tôt avec
       *[exactly] en même temps que
    } { $value ->
        [1] l’infanterie
        [2] la cavalerie
        [3] les monstres
       *[other] les troupes de vivacité { $value }
    }
phrase-forbid-charge-bonus = ne gagne aucun dé en chargeant
phrase-forbid-heroes-fight = ne prête ni n’emprunte le Combat d’un héros
phrase-forbid-striking = ne porte pas de coups ordinaires

## Blessures

phrase-modify-to-hit = a { $signed } à ses jets pour blesser
phrase-modify-hit-on = doit obtenir { $by } { $sense ->
        [less] de moins
       *[more] de plus
    } pour toucher à coup sûr
phrase-set-hit-on = blesse toujours sur { $value } ou plus
phrase-modify-rerolls = { $sense ->
        [less] relance { $by } de moins parmi
       *[more] relance jusqu’à { $by } de
    } ses jets pour blesser ratés
phrase-modify-follow-up = enchaîne { $by } { $by ->
        [one] attaque
       *[other] attaques
    } { $sense ->
        [less] de moins
       *[more] de plus
    } à chaque nouvelle touche
phrase-modify-save = a une sauvegarde de 7 { $signed }
phrase-set-save = annule chaque touche sur { $value } ou plus
phrase-modify-wound-table = se décale de { $signed } dans les tableaux des monstres
phrase-set-wound-table = { $value ->
        [0] meurt comme toute figurine
        [1] reçoit des marqueurs jusqu’à ce qu’un jet sur son tableau atteigne 6
        [2] reçoit des marqueurs jusqu’à ce qu’un jet sur son tableau atteigne 15 (un 6 naturel qui en ajoute un donne un jet de plus)
       *[other] utilise le tableau des monstres nº { $value }
    }
phrase-modify-monster = impose { $signed } aux jets sur son tableau de blessures
phrase-reroll-hit = relance { $dice ->
        [ones] ses 1 pour blesser
       *[other] ses jets pour blesser ratés
    }
phrase-forbid-shield = ne profite pas de ses boucliers
phrase-modify-shield = a { $signed } à la Défense que donnent les boucliers
phrase-set-shield = a des boucliers qui valent { bound }{ $value } en Défense
phrase-waive-armour = blesse contre la Bravoure plutôt que la Défense
phrase-waive-resilience = cause une perte par touche sans égard pour la Résistance
phrase-waive-remnant = combat jusqu’à sa dernière figurine
phrase-effect-blast = subit { $amount } { $amount ->
        [one] jet
       *[other] jets
    } pour blesser de Force { $strength ->
        [none] 3
       *[other] { $strength }
    }
phrase-effect-hits = subit { $amount } { $amount ->
        [one] touche automatique
       *[other] touches automatiques
    }
phrase-effect-slay = périt

## Bravoure

phrase-test-courage = fait un test de Bravoure
phrase-test-terror = fait un test de Terreur
phrase-modify-leadership = a { $signed } à la Bravoure qu’elle emprunte
phrase-set-leadership = { $how ->
        [most] n’emprunte pas plus de { $value } en Bravoure
       *[other] prend une Bravoure de { $value } si elle dépasse la sienne
    }
phrase-modify-test-dice = lance { $by } { $by ->
        [one] dé
       *[other] dés
    } { $sense ->
        [less] de moins
       *[more] de plus
    } à ses tests de Bravoure
phrase-set-test-dice = fait ses tests de Bravoure avec { bound }{ value-dice }
phrase-modify-dropped = { $sense ->
        [less] garde
       *[more] écarte
    } { $by ->
        [one] le meilleur dé
       *[other] les { $by } meilleurs dés
    } de ses tests de Bravoure
phrase-modify-test = a { $signed } à ses tests de Bravoure
phrase-modify-steadfast = doit obtenir { $by } { $sense ->
        [less] de moins
       *[more] de plus
    } au dé de panique pour tenir bon
phrase-set-steadfast = tient bon sur { $value } ou plus au dé de panique{ $how ->
        [least] , au mieux
       *[other] {""}
    }
phrase-reroll-courage = relance ses tests de Bravoure { $dice ->
        [successes] réussis
       *[other] ratés
    }
phrase-reroll-panic = peut relancer son dé de panique
phrase-forbid-heroes-courage = ne peut pas utiliser la Bravoure d’un héros
phrase-forbid-passing = rate d’office ses tests de Bravoure
phrase-waive-courage-test = réussit d’office ses tests de Bravoure
phrase-waive-panic = tient bon sans lancer le dé de panique
