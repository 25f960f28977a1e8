## Triggers

phrase-when-acts = quand { $who } déclare une action
phrase-when-acts-action-manoeuvre = quand { $who } va manœuvrer
phrase-when-acts-action-march = quand { $who } va faire une marche
phrase-when-acts-action-charge = quand { $who } va charger
phrase-when-acts-action-attack = quand { $who } déclare une action d’attaque
phrase-when-acts-action-retreat = quand { $who } va se replier
phrase-when-acted = quand { $who } termine une action
phrase-when-acted-action-manoeuvre = quand { $who } termine une manœuvre
phrase-when-acted-action-march = quand { $who } termine une marche
phrase-when-acted-action-retreat = quand { $who } termine un repli
phrase-when-charge-declared = quand une charge est déclarée contre { $whom }
phrase-when-charge-rolled = après que { $who } a lancé ses dés de charge
phrase-when-charge-fails = quand { $who } rate sa charge
phrase-when-disorderly = quand { $who } fait une charge désordonnée
phrase-when-retreat-rolled = après que { $who } a lancé son dé de repli
phrase-when-disengages = quand { $who } se dégage d’une unité ennemie

phrase-other-acts = la cible de cette action
phrase-other-acted = la cible de cette action
phrase-other-charge-declared = l’unité qui charge
phrase-other-charge-rolled = l’unité chargée
phrase-other-charge-fails = la cible de cette charge
phrase-other-disorderly = l’unité chargée
phrase-other-disengages = cette unité ennemie

phrase-instead-acts = cette action n’a pas lieu
phrase-instead-charges = aucune attaque ne suit cette charge

## Conditions

phrase-during-front = de face
phrase-during-action-manoeuvre = pour une manœuvre
phrase-during-action-march = pour une marche
phrase-during-action-charge = pour une charge
phrase-during-action-attack = pour une attaque
phrase-during-action-retreat = pour un repli
phrase-during-own-action = pour l’action de son activation

phrase-if-own-turn = est du camp dont c’est le tour
phrase-if-not-own-turn = n’est pas du camp dont c’est le tour
phrase-if-has-charged = a chargé ce tour-ci
phrase-if-not-has-charged = n’a pas chargé ce tour-ci
phrase-if-moved = s’est déplacée ce tour-ci
phrase-if-not-moved = ne s’est pas déplacée ce tour-ci
phrase-if-monster = est un monstre
phrase-if-not-monster = n’est pas un monstre
phrase-if-began-engaged = a commencé le tour au contact de l’unité adverse
phrase-if-not-began-engaged = n’a pas commencé le tour au contact de l’unité adverse
phrase-if-within-short = est à 6″ ou moins de l’unité adverse
phrase-if-not-within-short = est à plus de 6″ de l’unité adverse
phrase-if-within-long = est à 12″ ou moins de l’unité adverse
phrase-if-not-within-long = est à plus de 12″ de l’unité adverse
phrase-if-sees-subject = voit l’unité à l’origine du déclenchement
phrase-if-not-sees-subject = ne voit pas l’unité à l’origine du déclenchement
phrase-if-sees-other = voit l’unité adverse
phrase-if-not-sees-other = ne voit pas l’unité adverse
phrase-if-seen-by-owner = est en vue de cette unité
phrase-if-not-seen-by-owner = est hors de vue de cette unité
phrase-if-clear-shot = a sa cible en vue et à sa portée ordinaire
phrase-if-not-clear-shot = a sa cible hors de vue ou au-delà de sa portée ordinaire
phrase-if-flanked-by-owner = est prise de flanc ou de dos par cette unité
phrase-if-not-flanked-by-owner = n’est prise ni de flanc ni de dos par cette unité
phrase-if-could-charge = pourrait charger un ennemi
phrase-if-not-could-charge = ne pourrait charger aucun ennemi
phrase-if-threatens-other = pourrait attaquer ou charger l’unité adverse
phrase-if-not-threatens-other = ne pourrait ni attaquer ni charger l’unité adverse
phrase-if-threatens-owner = pourrait attaquer ou charger cette unité
phrase-if-not-threatens-owner = ne pourrait ni attaquer ni charger cette unité
phrase-if-threatens-picked = pourrait attaquer ou charger l’unité choisie
phrase-if-not-threatens-picked = ne pourrait ni attaquer ni charger l’unité choisie

phrase-number-engaged-ranks = le nombre total de rangs des ennemis au contact de { $who }
phrase-number-engagers = le nombre d’ennemis au contact de { $who }
phrase-number-die = le résultat du dé

## Lasting effects

phrase-modify-opening-manoeuvre = { $sense ->
        [less] perd sa manœuvre gratuite
       *[more] peut manœuvrer gratuitement
    } au début de son activation
phrase-modify-opening-retreat = { $sense ->
        [less] perd son repli gratuit
       *[more] peut se replier gratuitement
    } au début de son activation
phrase-modify-disorder = { $sense ->
        [less] baisse
       *[more] relève
    } de { $by } le seuil de ses charges désordonnées
phrase-set-disorder = { $value ->
        [0] ne fait jamais de charge désordonnée
        [6] fait une charge désordonnée quel que soit son jet
       *[other] { $how ->
            [most] ne fait pas de charge désordonnée sur plus de { $value }
           *[other] fait une charge désordonnée sur { $value } ou moins
        }
    }
phrase-modify-all-hindering = { $sense ->
        [less] ne traite plus
       *[more] traite
    } tout terrain comme gênant
phrase-modify-always-dangerous = { $sense ->
        [less] n’est plus censée
       *[more] est censée
    } traverser un terrain dangereux à chaque mouvement
phrase-modify-own-edge = peut sortir de la réserve au début d’un round, en entier à { $by }″ ou moins de son bord de table
phrase-modify-flank-edge = peut sortir de la réserve au début d’un round, en entier à { $by }″ ou moins d’un bord latéral

phrase-reroll-charge = peut relancer ses dés de charge
phrase-reroll-retreat = peut relancer son dé de repli

phrase-forbid-reroll-charge = ne peut pas relancer ses dés de charge
phrase-forbid-actions = ne peut faire aucune action
phrase-forbid-activation = ne peut pas s’activer
phrase-forbid-own-activation = ne s’active que si une capacité le prévoit
phrase-forbid-targeting = ne peut ni attaquer ni charger cette unité-là
phrase-forbid-enemy-pivot = ne laisse pas pivoter les ennemis dont elle se dégage
phrase-forbid-deployment = commence la partie en réserve

phrase-waive-straight-march = peut pivoter avant une marche
phrase-waive-charge-dice = compte ses dés de charge comme des 6
phrase-waive-retreat-dice = compte son dé de repli comme un 6
phrase-waive-range = tire sans limite de portée
phrase-waive-sight = n’a pas besoin de voir sa cible
phrase-waive-screens = voit sa cible à travers les unités et le terrain
phrase-waive-front-arc = voit sa cible depuis n’importe quel point de son plateau
phrase-waive-blocks-sight = voit sa cible à travers le terrain
phrase-waive-dangerous = ignore le terrain dangereux
phrase-waive-rough = ignore le terrain accidenté
phrase-waive-hindering = ignore le terrain gênant
phrase-waive-fortified = ignore le terrain fortifié quand elle charge
phrase-waive-horrific = ignore le terrain effroyable
phrase-waive-inspiring = ne tire rien d’un terrain exaltant
phrase-waive-cover = ignore le couvert de sa cible
phrase-waive-deployment = peut commencer la partie en réserve

phrase-until-action = pour cette action
phrase-per-action = par action

## Granted actions

phrase-effect-perform = { $must ->
        [none] peut
        [no] peut
       *[yes] doit
    } { $perform }{ $inches ->
        [none] {""}
       *[other] {" "}de { $inches }″ au plus
    } gratuitement{ $against ->
        [none] {""}
       *[other] {" "}(toute attaque ou charge doit viser { $against })
    }
phrase-effect-ready = perd son pion d’activation, et peut donc s’activer de nouveau (une fois par round au plus)
phrase-perform-manoeuvre = manœuvrer
phrase-perform-march = faire une marche
phrase-perform-charge = charger
phrase-perform-attack = attaquer
phrase-perform-retreat = se replier
phrase-perform-melee = attaquer en mêlée
phrase-perform-ranged = tirer
phrase-perform-shift = se décaler
phrase-perform-pivot = pivoter
phrase-effect-able = doit pouvoir { $able }{ $against ->
        [none] {""}
       *[other] {" "}(contre { $against })
    }, faute de quoi rien de ceci n’a lieu
phrase-able-manoeuvre = { phrase-perform-manoeuvre }
phrase-able-march = { phrase-perform-march }
phrase-able-charge = { phrase-perform-charge }
phrase-able-attack = { phrase-perform-attack }
phrase-able-retreat = { phrase-perform-retreat }
phrase-able-melee = { phrase-perform-melee }
phrase-able-ranged = { phrase-perform-ranged }
phrase-able-shift = { phrase-perform-shift }
phrase-able-pivot = { phrase-perform-pivot }
phrase-against-other = l’autre unité concernée
phrase-against-subject = l’unité à l’origine du déclenchement
phrase-against-picked = l’unité choisie
phrase-against-nearest = l’ennemi le plus proche qu’elle puisse atteindre
