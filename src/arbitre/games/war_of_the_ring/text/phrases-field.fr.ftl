piece-noun = formation
piece-nouns = formations
piece-gender = feminine

## Le tour

phrase-when-before-deployment = avant le déploiement
phrase-when-battle-begins = au début de la bataille
phrase-when-phase = au début d’une phase
phrase-when-phase-ends = à la fin d’une phase
phrase-when-initiative = avant le jet d’initiative
phrase-instead-initiative = vous choisissez qui a l’initiative
phrase-until-action = pour cette action
phrase-until-phase = jusqu’à la fin de la phase
phrase-action-move = peut se déplacer gratuitement
phrase-action-shoot = peut tirer gratuitement
phrase-action-charge = peut charger gratuitement

## Le mouvement

phrase-when-crosses = chaque fois que { $who } fonce par-dessus un ennemi
phrase-other-crosses = la formation survolée
phrase-if-moved = a fait son mouvement à ce tour
phrase-if-not-moved = n’a pas fait son mouvement à ce tour
phrase-if-behind-owner = est derrière le porteur de cette capacité
phrase-if-not-behind-owner = n’est pas derrière le porteur de cette capacité
phrase-if-owner-behind = a le porteur de cette capacité dans son dos
phrase-if-not-owner-behind = n’a pas le porteur de cette capacité dans son dos
phrase-modify-doubles = a { $by } { $by ->
        [one] tentative
       *[other] tentatives
    } de pas de course { $sense ->
        [less] de moins
       *[more] de plus
    }
phrase-set-doubles = a { bound }{ $value } { $value ->
        [one] tentative
       *[other] tentatives
    } de pas de course
phrase-forbid-move = ne peut pas se déplacer
phrase-forbid-double = ne peut pas aller au pas de course
phrase-waive-obstacles = traverse les formations et les obstacles
phrase-waive-ground = vole
phrase-effect-dash = fonce en ligne droite par-dessus tout, en guise de mouvement, { $least ->
        [none] jusqu’à
       *[other] de { $least }″ à
    } { $amount }″
phrase-effect-retreat = recule de { $amount }″

## Le terrain

phrase-during-woodland = dans les bois
phrase-during-mountain = en montagne
phrase-during-building = dans un bâtiment
phrase-if-holds-woods = occupe un bois défendable
phrase-if-not-holds-woods = n’occupe aucun bois défendable
phrase-if-in-chosen-terrain = occupe le même terrain que la formation choisie
phrase-if-not-in-chosen-terrain = n’occupe pas le même terrain que la formation choisie
phrase-waive-difficult-ground = n’est pas ralentie par le terrain difficile
phrase-waive-deployment = peut commencer la bataille en embuscade
phrase-effect-fortify = vous choisissez un bâtiment défendable, qui donne { $amount } de plus en Défense jusqu’à la fin de la partie
phrase-effect-undermine = vous choisissez un terrain défendable, qui donne { $amount } de moins en Défense et abrite { $amount } { $amount ->
        [one] compagnie
       *[other] compagnies
    } de moins jusqu’à la fin de la partie
phrase-forbid-occupying = ne peut pas occuper de terrain défendable
phrase-forbid-fortification = ne tire aucune Défense d’un terrain défendable

## Le tir

phrase-when-shoots = quand { $who } tire
phrase-other-shoots = la cible
phrase-instead-shoots = il n’y a pas de volée
phrase-number-weapon-strength = la Force de l’arme
phrase-number-accuracy = 1 à demi-portée, et 0 au-delà
phrase-during-shooting = au tir
phrase-while-shooting = quand { $who } tire
phrase-during-shot = contre les tirs
phrase-while-shot = quand { $who } subit un tir
phrase-if-long-range = est au-delà de la demi-portée
phrase-if-not-long-range = est à demi-portée ou moins
phrase-if-armed = a une arme de tir
phrase-if-not-armed = n’a pas d’arme de tir
phrase-modify-range = tire à { $by }″ { $sense ->
        [less] de moins
       *[more] de plus
    }
phrase-modify-shoot = voit son Tir { $sense ->
        [less] amélioré
       *[more] dégradé
    } de { $by }
phrase-set-shoot = a un Tir de { $value }+{ $how ->
        [least] {" "}au mieux
        [most] {" "}ou mieux
       *[exactly] {""}
    }
phrase-modify-exposure = peut être prise pour cible à { $by }″ { $sense ->
        [less] de moins
       *[more] de plus
    }
phrase-set-exposure = { $how ->
        [least] peut être prise pour cible jusqu’à { $value }″
       *[other] ne peut être prise pour cible qu’à { $value }″ ou moins
    }
phrase-modify-drive-back = fait reculer sa cible de { $by } D3″ { $sense ->
        [less] de moins
       *[more] de plus
    } quand sa volée tue
phrase-set-drive-back = fait reculer sa cible, quand sa volée tue, sur { bound }{ $value }D3″
phrase-modify-drive-die = a { $signed } au nombre de faces des dés de recul d’une cible qui perd des compagnies
phrase-set-drive-die = fait reculer sa cible sur { bound }D{ $value }″ par compagnie perdue
phrase-forbid-shoot = ne peut pas tirer
phrase-forbid-accuracy = ne tire aucun avantage de sa précision
phrase-waive-moving-fire = peut tirer après un mouvement complet
phrase-waive-shot-charge = peut charger après avoir tiré
phrase-waive-driven-back = ne recule jamais sous les tirs
phrase-waive-sight = n’a pas besoin de ligne de vue
phrase-waive-screens = voit et se voit par-dessus les autres formations
