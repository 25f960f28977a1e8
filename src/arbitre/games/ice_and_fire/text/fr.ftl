## What is asked

ask-activate = { $side } active une unité.
ask-action = { $piece } agit ({ $words }), ou y renonce par « fin ».
ask-free-action = { $piece } peut faire une action gratuite ({ $words }), ou passer.
ask-cavalry = { $piece } peut { $verb ->
        [retreat] se replier
       *[other] manœuvrer
    } gratuitement avant son action. Passez, ou donnez tout autre ordre, pour en venir à cette action.
ask-has-room = Y a-t-il la place de replier { $piece } à { $reach }″ ou moins ?
ask-retreat = { $piece } se replie de { $limit }″ au plus.
ask-claim = { $piece } occupe une zone libre ({ $words }), ou y renonce par « fin ».
ask-place-token = { $side } choisit le pion à poser sur { $piece }.
ask-remove-token = { $side } choisit le pion à retirer de { $piece }.
ask-spend = { $side } peut dépenser le pion « { WORD($state) } » de { $piece } pour faire relancer ce jet, ou passer.
ask-discard = { $side } peut défausser une carte avant de piocher, ou passer.
ask-in-sight = Quelles unités sont en vue de { $piece }, dans son arc avant ?
ask-covers = Quelle unité a l’objectif { $objective } entièrement sous son plateau ?
ask-difficult = La charge de { $piece } sur { $target } traverse-t-elle un terrain difficile ?
ask-lands = { $piece } charge de { $reach }″. Sur quel côté de { $target } arrive la charge, ou est-elle trop courte ?

## The log

round-begins = Round { $round } sur { $rounds }. { $side } joue en premier.
upkeep-begins = Phase d’entretien.
passes = { $side } n’a plus d’unité à activer, et passe.
forgoes = { $piece } renonce à agir.
acts-freely = { $piece } fait une action gratuite.
moves = { $piece } { $verb ->
        [manoeuvre] manœuvre
        [march] marche
        [retreat] se replie
        [pivot] pivote
       *[shift] se décale
    }{ how-far }{ where-to }.
how-far = { $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″
    }
where-to = { $to ->
        [none] {""}
       *[other] {" "}jusqu’en { $to }, cap { $facing }°
    }
cannot-retreat = { $piece } n’a nulle part où aller, et reste en place.
charges = { $piece } charge { $target }{ $distance ->
        [none] {""}
       *[other] , avec { $distance }″ à franchir
    }.
charge-difficult = { $piece } charge en terrain difficile : deux dés, dont le plus faible compte.
charge-reach = { $piece } charge de { $speed } + { $die } = { $reach }″.
lands = { $piece } atteint { $target } ({ WORD($arc) }), et s’aligne{ where-to }.
falls-short = La charge est trop courte : { $piece } avance{ how-far }{ where-to }.
disorderly = La charge de { $piece } est désordonnée : pas de relance, et { $side } ne joue aucune carte pendant cette action.
attacks = { $piece } { $shot ->
        [yes] tire sur
       *[no] attaque
    } { $target } ({ WORD($arc) }){ $weapon ->
        [none] {""}
       *[other] , avec { $weapon }
    }.
in-cover = { $piece } est à couvert : { SIGNED($by) } pour toucher.
attack-figures = { $piece } a { $ranks ->
        [one] 1 rang
       *[other] { $ranks } rangs
    } : { $dice } dés, qui touchent sur { $score }+{ with-modifier }.
with-modifier = { $by ->
        [0] {""}
       *[other] {" "}à { SIGNED($by) }
    }
hits-counted = Réussites : { $successes }. Touches : { $hits }{ $unsaved ->
        [0] {""}
       *[other] , dont { $unsaved } sans sauvegarde
    }.
save-figures = { $piece } sauvegarde sur { $score }+{ with-modifier }.
no-save = { $piece } n’a pas de sauvegarde.
panic-tested = { $piece } { $passed ->
        [yes] tient bon
       *[no] panique
    } : { $roll }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } = { $total }
    } contre un Moral de { $morale }.
token-spent = { $side } dépense le pion « { WORD($state) } » de { $piece }.
token-removed = { $piece } perd le pion « { WORD($state) } ».
claims = { $piece } occupe la zone « { WORD($zone) } »{ zone-aimed }.
borrows = { $piece } prend l’effet de la zone « { WORD($zone) } »{ zone-aimed }.
zone-aimed = { $target ->
        [none] {""}
       *[other] , sur { $target }
    }
board-full = Toutes les zones sont prises : { $piece } n’agira pas ce round.
discards = { $side } défausse { $card }.
unit-scored = { $side } marque { $points } pour avoir détruit { $piece }, soit { $total } en tout.
objective-scored = { $piece } tient l’objectif { $objective } : { $side } marque { $points }, soit { $total } en tout.
objective-contested = L’objectif { $objective } ne rapporte rien : { $other } engage { $piece } avec plus de rangs.
tally = { $side } : points de victoire { $points }, points d’armée restants { $army }.

## Refusals

cannot-pass = { $side } ne peut pas passer, car il lui reste à activer : { $pieces }.
cannot-activate = { $piece } { $why ->
        [enemy] est à l’adversaire
        [activated] a déjà son pion d’activation
        [forbidden] ne peut pas s’activer pour l’instant
       *[absent] n’est pas en jeu
    }. Reste à activer : { $pieces }.
engaged = { $piece } est au contact de { $pieces }, et ne peut qu’attaquer, se replier ou renoncer.
not-engaged = { $piece } n’est au contact d’aucun ennemi, et ne peut donc pas se replier.
nobody-to-attack = { $piece } n’a ni ennemi au contact ni arme de tir. Il faut charger pour entrer en contact.
forbidden = Action interdite à { $piece } : { WORD($verb) }.
distance-needed = Dites de combien { $piece } se déplace, de 0 à { $limit }″.
too-far = { $distance }″, c’est plus que les { $limit }″ permis à { $piece }, dont la Vitesse est de { $speed }.
retreat-backwards = { $piece } n’a d’ennemi que de face, et doit donc reculer tout droit.
no-retreat = { $piece } n’a aucune place où se replier à { $limit }″ ou moins.
must-retreat = { $piece } a la place de se replier, et doit le faire.
only-quarry = Cette action de { $piece } doit viser { $target }.
charge-too-far = { $piece } a { $distance }″ à franchir pour atteindre { $target }, et charge au mieux de { $speed } + 6 = { $reach }″.
not-in-contact = { $piece } n’est pas au contact de { $target }, mais de { $pieces }.
shift-several = { $piece } ne peut pas se décaler au contact de plusieurs ennemis : { $pieces }.
shift-unaligned = { $piece } doit s’aligner entièrement ou à moitié sur { $target }, le centre en l’un de ces points : { $places }.
shift-one-point = Un décalage va tout droit vers un seul point.
out-of-shot = { $target } est à { $distance }″, et la portée est de { $range }″.
out-of-sight = { $piece } ne voit pas { $target } dans son arc avant.
charge-out-of-sight = { $piece } ne voit pas { $target } dans son arc avant : il faut voir sa cible avant de pivoter pour la charger.
not-an-enemy = { $piece } n’est pas un ennemi présent sur la table.
wrong-token = Le pion qui vaut pour ce jet est « { WORD($state) } ».
zone-taken = { $piece } occupe la zone « { WORD($zone) } ». Restent libres : { $words }.
zone-target = La zone « { WORD($zone) } » { $pieces ->
        [none] ne prend pas de cible ici
       *[other] peut servir sur : { $pieces }
    }.
never-fights = { $piece } est une unité non combattante, qui n’est jamais sur la table.

## Files

weapon-twice = l’identifiant « { $id } » est pris : chaque attaque a le sien, autre que « melee » et « ranged »
nothing-to-measure = une unité non combattante n’est pas sur la table : « { $id } » ne peut avoir ni portée, ni aura, ni vue
no-hosts = dans ce jeu, une unité n’en contient pas d’autre ; mettez un chef dans les « attachments » du profil
no-combat-unit = un camp doit avoir au moins une unité de combat
deck-too-large = ce paquet a { $count } cartes, et l’option « deck » en permet { $limit }
word-needs-troops = une unité de combat
word-needs-adviser = une unité non combattante, car aucune autre n’occupe de zone
word-needs-charger = une unité capable de charger, ni machine de guerre ni non combattante
word-needs-morale = une unité de combat dotée d’un Moral
word-needs-bow = une attaque de tir
not-on-a-card = une carte ne peut pas avoir ce champ
card-without-unit = aucune unité de combat n’est concernée à « { $when } » : la carte doit viser « friend » ou « enemy », sans portée, aura ni vue

## Help

help-manoeuvre = Pivoter, avancer tout droit jusqu’à sa Vitesse, puis pivoter de nouveau.
help-march = Avancer tout droit jusqu’à deux fois sa Vitesse, puis pivoter.
help-charge = Pivoter, courir de sa Vitesse + 1d6 vers un ennemi en vue, et l’attaquer.
help-attack = Frapper un ennemi au contact, ou tirer ; « décalage » déplace d’abord l’unité.
help-retreat = Rompre le contact, puis pivoter : deux fois la Vitesse après un test de panique, ou Vitesse + 1d6 dans l’édition publiée.
help-claim = Poser une unité non combattante sur une zone libre, et nommer l’unité visée.
help-token = Nommer le pion à poser ou à retirer.
help-spend = Dépenser le pion d’un ennemi pour lui faire relancer ses réussites.
help-discard = Défausser une carte avant de piocher.

## Words

word-ice-and-fire = Glace et Feu
word-activation = activation
word-first = premier joueur
word-upkeep = entretien
word-activate = activer
word-pass = passer
word-end = fin
word-use = utiliser
word-drew = pioche
word-deploy = déployer
word-deploy-auto = déployer le reste
word-manoeuvre = manœuvre
word-march = marche
word-charge = charge
word-attack = attaque
word-shoot = tir
word-retreat = repli
word-pursue = charge sur la même cible
word-shift = décalage
word-claim = occuper
word-token = pion
word-spend = dépenser
word-discard = défausser
word-defence = défense
word-panic = panique
word-panic-wounds = blessures de panique
word-short = trop courte
word-tactics-board = Plateau tactique
word-crown = couronne
word-wealth = richesse
word-tactics = tactique
word-combat = combat
word-crown-effect = Un ennemi fait un test de panique à −1
word-wealth-effect = Un allié soigne 3 blessures et perd un pion
word-tactics-effect = Piocher 2 cartes et poser un pion sur un ennemi
word-combat-effect = Un allié attaque gratuitement
word-manoeuvre-effect = Un allié manœuvre ou se replie gratuitement
word-weakened = affaibli
word-vulnerable = vulnérable
word-panicked = paniqué
word-marked = cible désignée
word-leaderless = sans chef
word-disorderly = en désordre
word-infantry = infanterie
word-cavalry = cavalerie
word-solo = solo
word-war-machine = machine de guerre
word-non-combat = non combattante
word-attachment = attachement
word-engaged = au contact
word-speed = Vitesse
word-morale = Moral
word-melee = mêlée
word-ranged = tir
word-weapons = autres attaques
word-ranks = rangs
word-wounds-suffered = blessures subies
word-lost-ranks = rangs perdus
word-range = portée
word-attacks = attaques
word-hit = toucher
word-hits = touches
word-critical = touches par 6
word-precision = précision
word-save = sauvegarde
word-enemy-hit = toucher adverse
word-enemy-save = sauvegarde adverse
word-enemy-panic = panique adverse
word-victory = points pour sa perte
word-game-begins = au début de la partie
word-turn = début du tour
word-activation-ends = après son activation
word-claims = en occupant une zone
word-enemy-claims = quand un ennemi occupe une zone
word-declares-charge = en déclarant une charge
word-charges = sur une charge réussie
word-charged = en subissant une charge
word-attacked = en subissant une attaque
word-strikes = après les sauvegardes de sa cible
word-defends = après ses sauvegardes
word-attack-ends = après son attaque
word-kills = en détruisant sa cible
word-tests = avant un test de panique
word-test = un test
word-stands = en réussissant un test de panique
word-panics = en ratant un test de panique
word-enemy-panics = quand un ennemi au contact panique
word-attacking = en attaque
word-defending = en défense
word-activated = après activation
word-unactivated = avant activation
word-full-ranks = rangs au complet
word-last-rank = dernier rang
word-wounded = avec des blessures
word-holds-crown = son camp tient la couronne
word-holds-wealth = son camp tient la richesse
word-holds-tactics = son camp tient la tactique
word-holds-combat = son camp tient le combat
word-holds-manoeuvre = son camp tient la manœuvre
word-blocked = touches bloquées
word-wounds = blessures
word-sixes = 6 naturels
word-ones = 1 naturels

## The army editor’s forms

field-attacks = dés d’attaque, rang par rang
field-ranged = attaque de tir
field-per-rank = blessures par rang
field-tray = plateau : largeur / profondeur
field-attachments = attachements
field-hits = touches automatiques
field-panic-test = provoque un test de panique
field-activates = active sa cible
field-borrow = emprunte l’effet d’une zone
field-copies = exemplaires

field-options-panic = blessures de panique
field-options-panic-margin = une par point manquant
field-options-retreat = longueur d’un repli
field-options-retreat-double = deux fois la Vitesse
field-options-retreat-die = Vitesse + 1d6
field-options-edition = règles
field-options-edition-none = au choix des armées
field-options-edition-source = celles du texte source
field-options-edition-published = celles du jeu publié
field-options-charge-sight-none = selon l’édition
field-options-charge-sight = pour charger, voir sa cible
field-options-charge-sight-before-pivot = avant de pivoter
field-options-charge-sight-after-pivot = après avoir pivoté
field-options-gap = écart entre ennemis, en pouces
field-options-shift = décalage avant un tir, en pouces
field-options-flank = malus subi de flanc
field-options-rear = malus subi de dos
field-options-cover = malus contre un couvert
field-options-deck = cartes d’un paquet, au plus
field-options-hand = cartes en main
field-options-objective-radius = rayon d’un objectif, en pouces
field-options-scoring-from = premier round qui compte

# Under an attachment’s name, on its unit’s card. It is plain text.
attached-to-this-unit = accompagne cette unité
