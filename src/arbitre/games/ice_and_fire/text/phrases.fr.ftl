piece-noun = unité
piece-nouns = unités
piece-gender = feminine
sentence-round = round

## Triggers

phrase-when-game-begins = au début de la partie
phrase-when-turn = quand { $who } commence son tour
phrase-when-upkeep = au début de l’entretien
phrase-when-activation = quand { $who } s’active
phrase-when-activation-ends = quand { $who } termine son activation
phrase-when-claims = quand { $who } occupe une zone
phrase-when-enemy-claims = quand un adversaire de { $whom } occupe une zone
phrase-when-declares-charge = quand { $who } déclare une charge
phrase-when-charges = quand { $who } réussit une charge
phrase-when-charged = quand { $who } subit une charge
phrase-when-attacks = quand { $who } attaque
phrase-when-attacked = quand { $who } est attaquée
phrase-when-hits = quand { $who } obtient des touches
phrase-when-strikes = après les sauvegardes contre une attaque de { $whom }
phrase-when-defends = après que { $who } a lancé ses sauvegardes contre une attaque
phrase-when-attack-ends = quand { $who } termine une attaque
phrase-when-kills = quand { $who } détruit la cible de son attaque
phrase-when-tests = quand { $who } va faire un test de panique
phrase-when-stands = quand { $who } réussit un test de panique
phrase-when-panics = quand { $who } rate un test de panique
phrase-when-enemy-panics = quand un ennemi au contact de { $whom } rate un test de panique

phrase-other-enemy-claims = l’unité qui occupe la zone
phrase-other-declares-charge = l’unité chargée
phrase-other-charges = l’unité chargée
phrase-other-charged = l’unité qui charge
phrase-other-attacks = la cible
phrase-other-hits = la cible
phrase-other-strikes = la cible
phrase-other-attack-ends = la cible
phrase-other-kills = l’unité détruite
phrase-other-attacked = l’unité attaquante
phrase-other-defends = l’unité attaquante
phrase-other-tests = l’unité qui a causé le test
phrase-other-stands = l’unité qui a causé le test
phrase-other-panics = l’unité qui a causé le test
phrase-other-enemy-panics = cette unité ennemie

phrase-instead-claims = la zone n’a pas son effet habituel
phrase-instead-enemy-claims = la zone n’a pas son effet habituel
phrase-instead-hits = les touches ne causent ni sauvegarde ni blessure, mais seulement le test de panique

## Conditions

phrase-during-melee = en mêlée
phrase-during-ranged = à distance
phrase-during-charge = lors d’une charge
phrase-during-flank = de flanc
phrase-during-rear = de dos
phrase-with-melee = avec son attaque de mêlée ordinaire
phrase-with-ranged = avec son attaque de tir ordinaire

phrase-while-attacking = quand { $who } attaque
phrase-while-defending = quand { $who } est attaquée
phrase-if-attacking = attaque
phrase-if-not-attacking = n’attaque pas
phrase-if-defending = est attaquée
phrase-if-not-defending = n’est pas attaquée
phrase-if-engaged = est au contact
phrase-if-not-engaged = n’est pas au contact
phrase-if-activated = s’est déjà activée ce round
phrase-if-not-activated = ne s’est pas encore activée ce round
phrase-if-unactivated = ne s’est pas encore activée ce round
phrase-if-not-unactivated = s’est déjà activée ce round
phrase-if-full-ranks = a tous ses rangs
phrase-if-not-full-ranks = a perdu un rang
phrase-if-last-rank = n’a plus qu’un rang
phrase-if-not-last-rank = a encore plus d’un rang
phrase-if-wounded = est blessée
phrase-if-not-wounded = est indemne
phrase-if-infantry = est de l’infanterie
phrase-if-not-infantry = n’est pas de l’infanterie
phrase-if-cavalry = est de la cavalerie
phrase-if-not-cavalry = n’est pas de la cavalerie
phrase-if-solo = est une figurine isolée
phrase-if-not-solo = n’est pas une figurine isolée
phrase-if-war-machine = est une machine de guerre
phrase-if-not-war-machine = n’est pas une machine de guerre

phrase-during-holds-crown = alors que vous tenez la zone Couronne
phrase-if-holds-crown = est du camp qui tient la zone Couronne
phrase-if-not-holds-crown = n’est pas du camp qui tient la zone Couronne
phrase-during-holds-wealth = alors que vous tenez la zone Richesse
phrase-if-holds-wealth = est du camp qui tient la zone Richesse
phrase-if-not-holds-wealth = n’est pas du camp qui tient la zone Richesse
phrase-during-holds-tactics = alors que vous tenez la zone Tactique
phrase-if-holds-tactics = est du camp qui tient la zone Tactique
phrase-if-not-holds-tactics = n’est pas du camp qui tient la zone Tactique
phrase-during-holds-combat = alors que vous tenez la zone Combat
phrase-if-holds-combat = est du camp qui tient la zone Combat
phrase-if-not-holds-combat = n’est pas du camp qui tient la zone Combat
phrase-during-holds-manoeuvre = alors que vous tenez la zone Manœuvre
phrase-if-holds-manoeuvre = est du camp qui tient la zone Manœuvre
phrase-if-not-holds-manoeuvre = n’est pas du camp qui tient la zone Manœuvre

## Figures

phrase-modify-defence = a besoin de { $by } de { $sense ->
        [less] moins
       *[more] plus
    } pour sauvegarder
phrase-modify-morale = a besoin de { $by } de { $sense ->
        [less] moins
       *[more] plus
    } à ses tests de panique
phrase-modify-charge = charge de { $by }″ de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-range = tire { $by }″ { $sense ->
        [less] moins
       *[more] plus
    } loin
phrase-modify-attacks = lance { $by } { $by ->
        [one] dé
       *[other] dés
    } d’attaque de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-ranks = attaque comme si elle avait { $by } { $by ->
        [one] rang
       *[other] rangs
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-hit = a { $signed } pour toucher
phrase-modify-hits = inflige { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    } par dé d’attaque réussi
phrase-modify-critical = inflige { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    } par 6 naturel pour toucher
phrase-modify-precision = { $sense ->
        [less] laisse une sauvegarde même contre ses 6 naturels
       *[more] ne laisse aucune sauvegarde contre ses 6 naturels
    }
phrase-modify-save = a { $signed } à ses sauvegardes
phrase-modify-panic = a { $signed } à ses tests de panique
phrase-modify-enemy-hit = impose { $signed } pour toucher à qui l’attaque
phrase-modify-enemy-save = impose { $signed } aux sauvegardes de sa cible
phrase-modify-enemy-panic = impose { $signed } au test de panique de sa cible
phrase-modify-victory = rapporte { $by } { $by ->
        [one] point
       *[other] points
    } de victoire de { $sense ->
        [less] moins
       *[more] plus
    } quand elle est détruite

phrase-number-ranks = le nombre de rangs qui restent à { $who }
phrase-number-wounds-suffered = le nombre de blessures subies par { $who }
phrase-number-lost-ranks = le nombre de rangs perdus par { $who }
phrase-number-hits = le nombre de touches
phrase-number-blocked = le nombre de touches sauvegardées
phrase-number-wounds = le nombre de blessures infligées
phrase-number-sixes = le nombre de 6 naturels obtenus
phrase-number-ones = le nombre de 1 naturels obtenus

## Effects

phrase-reroll-attack = relance ses dés d’attaque ratés
phrase-reroll-defence = relance ses sauvegardes ratées
phrase-reroll-panic = relance ses tests de panique ratés

phrase-forbid-manoeuvre = ne peut pas manœuvrer
phrase-forbid-march = ne peut pas faire de marche
phrase-forbid-charge = ne peut pas charger
phrase-forbid-attack = ne peut pas faire l’action d’attaque
phrase-forbid-retreat = ne peut pas se replier
phrase-forbid-shift = ne peut pas se décaler
phrase-forbid-save = n’a droit à aucune sauvegarde
phrase-forbid-enemy-save = ne laisse aucune sauvegarde à sa cible

phrase-state-weakened = Affaiblie
phrase-state-vulnerable = Vulnérable
phrase-state-panicked = Paniquée
phrase-state-marked = Désignée
phrase-state-leaderless = Sans chef

phrase-action-manoeuvre = peut manœuvrer gratuitement
phrase-action-march = peut faire une marche gratuite
phrase-action-charge = peut charger gratuitement
phrase-action-attack = peut attaquer gratuitement
phrase-action-retreat = peut se replier gratuitement
phrase-action-pursue = peut charger gratuitement la cible de cette attaque

phrase-test-panic = fait un test de panique
phrase-effect-panic-test = fait un test de panique
phrase-effect-activates = s’active aussitôt, si ce n’est déjà fait
phrase-effect-borrow = profite de l’effet d’une zone libre
phrase-effect-hits = subit { $amount } { $amount ->
        [one] touche automatique
       *[other] touches automatiques
    }

phrase-until-attack = { $when ->
        [attacks] pour cette attaque
        [attacked] pour cette attaque
        [rolls-attack] pour cette attaque
        [faces-attack] pour cette attaque
        [rolls-defence] pour cette attaque
        [defends] pour cette attaque
       *[other] jusqu’à la fin de l’attaque
    }
phrase-until-test = { $when ->
        [tests] pour ce test
        [tests-morale] pour ce test
        [rolls-morale] pour ce test
        [would-fail] pour ce test
       *[other] jusqu’à la fin du prochain test
    }
phrase-until-turn = jusqu’à la fin du tour
phrase-per-turn = par tour
phrase-per-test = par test
