## The round and the board

phrase-when-round-begins = au début d’un round
phrase-when-turn-ends = quand { $who } termine son tour
phrase-when-claimed = après l’effet d’une zone occupée par { $whom }
phrase-during-zone-crown = s’il s’agit de la zone Couronne
phrase-during-zone-wealth = s’il s’agit de la zone Richesse
phrase-during-zone-tactics = s’il s’agit de la zone Tactique
phrase-during-zone-combat = s’il s’agit de la zone Combat
phrase-during-zone-manoeuvre = s’il s’agit de la zone Manœuvre
phrase-whether-you-hold-crown = { $negated ->
        [yes] vous ne contrôlez pas la zone Couronne
       *[no] vous contrôlez la zone Couronne
    }
phrase-whether-you-hold-wealth = { $negated ->
        [yes] vous ne contrôlez pas la zone Richesse
       *[no] vous contrôlez la zone Richesse
    }
phrase-whether-you-hold-tactics = { $negated ->
        [yes] vous ne contrôlez pas la zone Tactique
       *[no] vous contrôlez la zone Tactique
    }
phrase-whether-you-hold-combat = { $negated ->
        [yes] vous ne contrôlez pas la zone Combat
       *[no] vous contrôlez la zone Combat
    }
phrase-whether-you-hold-manoeuvre = { $negated ->
        [yes] vous ne contrôlez pas la zone Manœuvre
       *[no] vous contrôlez la zone Manœuvre
    }
phrase-whether-enemy-holds-crown = { $negated ->
        [yes] votre adversaire ne contrôle pas la zone Couronne
       *[no] votre adversaire contrôle la zone Couronne
    }
phrase-whether-enemy-holds-wealth = { $negated ->
        [yes] votre adversaire ne contrôle pas la zone Richesse
       *[no] votre adversaire contrôle la zone Richesse
    }
phrase-whether-enemy-holds-tactics = { $negated ->
        [yes] votre adversaire ne contrôle pas la zone Tactique
       *[no] votre adversaire contrôle la zone Tactique
    }
phrase-whether-enemy-holds-combat = { $negated ->
        [yes] votre adversaire ne contrôle pas la zone Combat
       *[no] votre adversaire contrôle la zone Combat
    }
phrase-whether-enemy-holds-manoeuvre = { $negated ->
        [yes] votre adversaire ne contrôle pas la zone Manœuvre
       *[no] votre adversaire contrôle la zone Manœuvre
    }
phrase-modify-control-crown = vaut à son camp le contrôle de la zone Couronne
phrase-modify-control-wealth = vaut à son camp le contrôle de la zone Richesse
phrase-modify-control-tactics = vaut à son camp le contrôle de la zone Tactique
phrase-modify-control-combat = vaut à son camp le contrôle de la zone Combat
phrase-modify-control-manoeuvre = vaut à son camp le contrôle de la zone Manœuvre
phrase-whether-first-player = { $negated ->
        [yes] vous n’êtes pas premier joueur
       *[no] vous êtes premier joueur
    }
phrase-if-non-combat = est non combattante
phrase-if-not-non-combat = est combattante
phrase-if-on-crown = est sur la zone Couronne
phrase-if-not-on-crown = n’est pas sur la zone Couronne
phrase-if-on-wealth = est sur la zone Richesse
phrase-if-not-on-wealth = n’est pas sur la zone Richesse
phrase-if-on-tactics = est sur la zone Tactique
phrase-if-not-on-tactics = n’est pas sur la zone Tactique
phrase-if-on-combat = est sur la zone Combat
phrase-if-not-on-combat = n’est pas sur la zone Combat
phrase-if-on-manoeuvre = est sur la zone Manœuvre
phrase-if-not-on-manoeuvre = n’est pas sur la zone Manœuvre
phrase-whether-more-zones = { $negated ->
        [yes] vous ne contrôlez pas plus de zones que votre adversaire
       *[no] vous contrôlez plus de zones que votre adversaire
    }
phrase-whether-more-points = { $negated ->
        [yes] vous n’avez pas plus de points de victoire que votre adversaire
       *[no] vous avez plus de points de victoire que votre adversaire
    }
phrase-whether-fewer-zones = { $negated ->
        [yes] vous ne contrôlez pas moins de zones que votre adversaire
       *[no] vous contrôlez moins de zones que votre adversaire
    }
phrase-whether-fewer-points = { $negated ->
        [yes] vous n’avez pas moins de points de victoire que votre adversaire
       *[no] vous avez moins de points de victoire que votre adversaire
    }
phrase-if-on-board = est sur le plateau tactique
phrase-if-not-on-board = n’est pas sur le plateau tactique
phrase-number-round = le numéro du round
phrase-number-zones = le nombre de zones que vous contrôlez
phrase-effect-first-player = vous serez premier joueur au prochain round
phrase-effect-points = vous marquez { $amount } { $amount ->
        [one] point
       *[other] points
    } de victoire
phrase-effect-enemy-points = votre adversaire marque { $amount } { $amount ->
        [one] point
       *[other] points
    } de victoire

## Targets and cancelling

phrase-when-plays-card = quand { $who } joue une carte
phrase-when-uses-order = quand { $who } utilise un ordre
phrase-when-targeted = quand { $who } est ciblée
phrase-other-targeted = l’unité qui la cible
phrase-instead-plays-card = cette carte est annulée
phrase-instead-uses-order = cet ordre est annulé
phrase-instead-targeted = cet effet est annulé
phrase-during-by-card = par une carte
phrase-during-by-order = par un ordre
phrase-during-by-ability = par une capacité
phrase-during-by-adviser = par une unité non combattante
phrase-during-by-zone = par une zone
phrase-during-by-influence = par une influence
phrase-during-by-enemy = du fait du camp opposé
phrase-if-friendly = est de votre camp
phrase-if-not-friendly = n’est pas de votre camp
phrase-suppress-order = ne peut pas utiliser d’ordres
phrase-forbid-friendly-cards = ne peut pas être ciblée par les cartes de son camp
phrase-forbid-friendly-orders = ne peut pas être ciblée par les ordres de son camp
phrase-forbid-friendly-advisers = ne peut pas être ciblée par les unités non combattantes de son camp
phrase-forbid-friendly-zones = ne peut pas être ciblée par les zones de son camp
phrase-forbid-friendly-abilities = ne peut pas être ciblée par les capacités de son camp
phrase-forbid-enemy-cards = ne peut pas être ciblée par les cartes du camp opposé
phrase-forbid-enemy-orders = ne peut pas être ciblée par les ordres du camp opposé
phrase-forbid-enemy-advisers = ne peut pas être ciblée par les unités non combattantes du camp opposé
phrase-forbid-enemy-zones = ne peut pas être ciblée par les zones du camp opposé
phrase-forbid-enemy-abilities = ne peut pas être ciblée par les capacités du camp opposé
phrase-forbid-friendly-influence = ne peut pas être influencée par son propre camp
phrase-forbid-enemy-influence = ne peut pas être influencée par le camp opposé

## Cards and tokens

phrase-modify-hand-size = donne à son camp { $by } { $by ->
        [one] carte
       *[other] cartes
    } de { $sense ->
        [less] moins
       *[more] plus
    } en main
phrase-number-hand = le nombre de cartes de votre main
phrase-number-condition-tokens = le nombre de pions d’état sur { $who }
phrase-number-tokens = le nombre de pions sur cette carte
phrase-counter-tokens = { $count ->
        [one] pion
       *[other] pions
    }
phrase-counter-faith = { $count ->
        [one] pion
       *[other] pions
    } Foi
phrase-counter-pillage = { $count ->
        [one] pion
       *[other] pions
    } Pillage
phrase-effect-token = reçoit { $amount } { $amount ->
        [one] pion
       *[other] pions
    } d’état de votre choix
phrase-when-gains-token = quand { $who } reçoit un pion d’état
phrase-during-token-weakened = pour un pion Affaibli
phrase-during-token-vulnerable = pour un pion Vulnérable
phrase-during-token-panicked = pour un pion Paniqué
phrase-effect-remove-token = perd un pion d’état de votre choix
phrase-effect-swap-token = voit un de ses pions d’état remplacé par un autre, à votre choix
phrase-effect-refresh = peut réutiliser un de ses ordres ce round
phrase-effect-enemy-draws = votre adversaire pioche { $amount } { $amount ->
        [one] carte
       *[other] cartes
    }
phrase-effect-enemy-discards = votre adversaire défausse { $amount } { $amount ->
        [one] carte
       *[other] cartes
    } de son choix
