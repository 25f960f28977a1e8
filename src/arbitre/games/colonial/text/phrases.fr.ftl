piece-noun = unité
piece-nouns = unités
piece-gender = feminine
sentence-length = { $length } { $length ->
        [one] hexagone
       *[other] hexagones
    }
sentence-per-round = par tour
sentence-for-rounds = { $rounds ->
        [one] jusqu’à la fin du tour
       *[other] pendant { $rounds } tours
    }

## Powers and triggers

phrase-use-order = quand { $who } commande
phrase-use-manoeuvre = au lieu d’un déplacement de { $whom }
phrase-use-free = quand votre camp a l’initiative
phrase-when-round = au début du tour
phrase-when-initiative = quand { $whom } prend l’initiative
phrase-when-activation = quand { $who } est activée
phrase-when-fails = quand { $who } rate son activation
phrase-when-moves = après que { $who } s’est déplacée
phrase-when-attacks = quand { $who } attaque
phrase-when-attacked = quand { $who } est attaquée
phrase-when-wounds = quand { $who } inflige des pertes
phrase-when-wounded = quand { $who } subit des pertes sans être éliminée
phrase-when-kills = quand { $who } élimine un ennemi
phrase-when-destroyed = quand { $who } est éliminée par un ennemi
phrase-when-wins = quand { $who } gagne un combat
phrase-when-loses = quand { $who } perd un combat
phrase-when-after-attack = après que { $who } a attaqué
phrase-when-tests-morale = quand { $who } va tester son moral
phrase-when-routs = quand { $who } va partir en déroute
phrase-when-round-ends = à la fin du tour
phrase-when-returns = quand { $who } revient dans une vague
phrase-other-attacks = sa cible
phrase-other-after-attack = sa cible
phrase-other-attacked = l’unité attaquante
phrase-other-wounds = l’unité qui les subit
phrase-other-wounded = l’unité qui les inflige
phrase-other-kills = l’unité éliminée
phrase-other-destroyed = cette unité ennemie
phrase-other-wins = l’unité vaincue
phrase-other-loses = l’unité victorieuse
phrase-instead-attacks = l’attaque n’a pas lieu
phrase-instead-attacked = l’attaque n’a pas lieu
phrase-instead-routs = la déroute n’a pas lieu

## Conditions

phrase-during-melee = au corps à corps
phrase-during-ranged = au tir
phrase-while-attacking = quand { $who } attaque
phrase-while-defending = quand { $who } est attaquée
phrase-if-attacking = attaque
phrase-if-not-attacking = n’attaque pas
phrase-if-defending = est attaquée
phrase-if-not-defending = n’est pas attaquée
phrase-if-outflanking = attaque de flanc ou à revers
phrase-if-not-outflanking = n’attaque ni de flanc ni à revers
phrase-if-outflanked = est prise de flanc ou à revers
phrase-if-not-outflanked = n’est prise ni de flanc ni à revers
phrase-if-diminished = a des pertes
phrase-if-not-diminished = n’a aucune perte
phrase-if-shaken = est fragilisée
phrase-if-not-shaken = n’est pas fragilisée
phrase-if-moved = a bougé ou pivoté à ce tour
phrase-if-not-moved = n’a ni bougé ni pivoté à ce tour
phrase-if-marched = a gagné son hexagone à ce tour
phrase-if-not-marched = n’a pas gagné son hexagone à ce tour
phrase-if-in-cover = est à couvert
phrase-if-not-in-cover = n’est pas à couvert
phrase-if-foot = est de l’infanterie
phrase-if-not-foot = n’est pas de l’infanterie
phrase-if-mounted = est de la cavalerie
phrase-if-not-mounted = n’est pas de la cavalerie
phrase-if-gun = est de l’artillerie
phrase-if-not-gun = n’est pas de l’artillerie
phrase-if-leader = est un chef
phrase-if-not-leader = n’est pas un chef
phrase-if-disciplined = est disciplinée
phrase-if-not-disciplined = n’est pas disciplinée
phrase-if-skirmisher = est en tirailleurs
phrase-if-not-skirmisher = n’est pas en tirailleurs
phrase-if-ferocious = est féroce
phrase-if-not-ferocious = n’est pas féroce

## Figures and numbers

phrase-modify-move = avance de { $by } { $by ->
        [one] hexagone
       *[other] hexagones
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-range = tire { $by } { $by ->
        [one] hexagone
       *[other] hexagones
    } { $sense ->
        [less] moins
       *[more] plus
    } loin
phrase-modify-fire = tire avec { $by } { $by ->
        [one] dé
       *[other] dés
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-fight = combat avec { $by } { $by ->
        [one] dé
       *[other] dés
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-staff = commande avec { $by } { $by ->
        [one] dé
       *[other] dés
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-die = commande avec des dés à { $by } { $by ->
        [one] face
       *[other] faces
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-to-hit = a { $signed } pour toucher
phrase-modify-hits-scored = inflige { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    } sur un jet qui touche
phrase-modify-hits-per-six = inflige { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    } par 6 au combat
phrase-modify-activation = a besoin de { $by } de { $sense ->
        [less] plus
       *[more] moins
    } pour s’activer
phrase-modify-morale = a { $signed } au moral
phrase-modify-rout-distance = fuit de { $by } { $by ->
        [one] hexagone
       *[other] hexagones
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-number-bases = le nombre de socles de { $who }
phrase-number-fire = le nombre de dés de tir de { $who }
phrase-number-fight = le nombre de dés de combat de { $who }
phrase-number-losses = le nombre de pertes de { $who }
phrase-number-time = le compteur de temps
phrase-number-dealt = le nombre de ces pertes
phrase-number-hexes = la longueur de la déroute
phrase-counter-valour = { $count ->
        [one] point de bravoure
       *[other] points de bravoure
    }
phrase-counter-volleys = { $count ->
        [one] marqueur de salve
       *[other] marqueurs de salve
    }

## Effects

sentence-heals = récupère { $amount } { $amount ->
        [one] perte
       *[other] pertes
    }
sentence-wounds = subit { $amount } { $amount ->
        [one] perte
       *[other] pertes
    }
phrase-reroll-fire = relance ses { $dice ->
        [ones] 1
        [successes] touches
       *[failures] échecs
    } au tir
phrase-reroll-fight = relance ses { $dice ->
        [ones] 1
        [successes] touches
       *[failures] échecs
    } au combat
phrase-reroll-morale = relance un test de moral raté
phrase-forbid-move = ne peut pas se déplacer
phrase-forbid-fire = ne peut pas tirer
phrase-forbid-fight = ne peut pas engager de combat
phrase-forbid-infiltrate = n’a pas de déplacement gratuit en fin de tour
phrase-forbid-wave = ne peut pas revenir dans une vague
phrase-forbid-powers = ne peut pas utiliser de pouvoir
phrase-waive-difficult = n’est pas arrêtée par le terrain difficile
phrase-waive-contact = n’est pas arrêtée au contact d’un ennemi
phrase-waive-front = attaque dans toutes les directions
phrase-waive-sight = tire sans ligne de vue
phrase-waive-moving-fire = tire sans gêne après avoir bougé
phrase-waive-cover = ignore le couvert de sa cible
phrase-waive-flanks = n’a ni flanc ni arrière
phrase-waive-stragglers = ne teste pas son moral faute d’ordres
phrase-waive-penalty = ne perd aucun dé en gardant l’initiative
phrase-waive-grouping = peut relancer un dé de commandement même pour des unités qui ne se touchent pas
phrase-state-square = en carré
phrase-state-jammed = hors d’état de tirer
phrase-state-pinned = clouée au sol
phrase-state-entrenched = retranchée
phrase-action-move = peut se déplacer aussitôt
phrase-action-fire = peut tirer aussitôt
phrase-action-fight = peut engager aussitôt un combat
phrase-test-morale = teste son moral
phrase-test-nerve = teste son moral sans risquer la déroute
phrase-effect-hits = subit { $amount } { $amount ->
        [one] touche
       *[other] touches
    }
phrase-effect-rout = fuit de { $amount } { $amount ->
        [one] hexagone
       *[other] hexagones
    }
phrase-until-attack = pour cette attaque
phrase-until-test = pour ce test
phrase-until-hand-over = jusqu’à ce que l’initiative passe
