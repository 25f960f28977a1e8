## What is asked

ask-activate = { $side } : quelle unité activer ?
ask-action = Que { AGREE($piece, "fait", "font") } { $piece } ?
ask-action-typed = { $piece } { AGREE($piece, "agit", "agissent") } ({ $words }), ou y { AGREE($piece, "renonce", "renoncent") } par « fin ».
ask-free-action = { $piece } { AGREE($piece, "peut", "peuvent") } faire une action gratuite : { $words }.
ask-free-action-typed = { $piece } { AGREE($piece, "peut", "peuvent") } faire une action gratuite ({ $words }), ou passer.
ask-cavalry = { $piece } { AGREE($piece, "peut", "peuvent") } { $verb ->
        [retreat] se replier
       *[other] manœuvrer
    } gratuitement avant d’agir.
ask-cavalry-typed = { $piece } { AGREE($piece, "peut", "peuvent") } { $verb ->
        [retreat] se replier
       *[other] manœuvrer
    } gratuitement avant son action. Passez, ou donnez tout autre ordre, pour en venir à cette action.
ask-has-room = Y a-t-il la place de replier { $piece } à { $reach }″ ou moins ?
ask-retreat = Où se { AGREE($piece, "replie", "replient") } { $piece }, à { $limit }″ au plus ?
ask-claim = Quelle zone occupe { $piece } ?
ask-claim-typed = { $piece } occupe une zone libre ({ $words }), ou y renonce par « fin ».
ask-place-token = { $side } : quel pion poser sur { $piece } ?
ask-remove-token = { $side } : quel pion retirer à { $piece } ?
ask-spend = { $side } : dépenser le pion « { WORD($state) } » de { $piece }, pour faire relancer ce jet ?
ask-spend-typed = { $side } peut dépenser le pion « { WORD($state) } » de { $piece } pour faire relancer ce jet, ou passer.
ask-discard = { $side } : défausser une carte avant de piocher ?
ask-discard-typed = { $side } peut défausser une carte avant de piocher, ou passer.
ask-in-sight = Quelles unités sont en vue de { $piece }, dans { AGREE($piece, "son", "leur") } arc avant ?
ask-covers = Quelle unité a l’objectif { $objective } entièrement sous son plateau ?
ask-difficult = La charge de { $piece } sur { $target } traverse-t-elle un terrain difficile ?
ask-lands = { $piece } { AGREE($piece, "charge", "chargent") } de { $reach }″. Sur quel côté de { $target } arrive la charge, ou est-elle trop courte ?

## The log

round-begins = Round { $round } sur { $rounds }. { $side } joue en premier.
upkeep-begins = Phase d’entretien.
passes = { $side } n’a plus d’unité à activer, et passe.
forgoes = { $piece } { AGREE($piece, "renonce", "renoncent") } à agir.
acts-freely = { $piece } { AGREE($piece, "fait", "font") } une action gratuite.
moves = { $piece } { moving }{ how-far }.
moves-typed = { $piece } { moving }{ how-far }{ where-to }.
moving = { $verb ->
        [manoeuvre] { AGREE($piece, "manœuvre", "manœuvrent") }
        [march] { AGREE($piece, "marche", "marchent") }
        [retreat] se { AGREE($piece, "replie", "replient") }
        [pivot] { AGREE($piece, "pivote", "pivotent") }
       *[shift] se { AGREE($piece, "décale", "décalent") }
    }
how-far = { $distance ->
        [0] {" "}sur place
        [none] {""}
       *[other] {" "}de { $distance }″
    }
where-to = { $to ->
        [none] {""}
       *[other] {" "}jusqu’en { $to }, cap { $facing }°
    }
cannot-retreat = { $piece } n’{ AGREE($piece, "a", "ont") } nulle part où aller, et { AGREE($piece, "reste", "restent") } en place.
charges = { $piece } { AGREE($piece, "charge", "chargent") } { $target }{ $distance ->
        [none] {""}
       *[other] , avec { $distance }″ à franchir
    }.
charge-difficult = { $piece } { AGREE($piece, "charge", "chargent") } en terrain difficile : deux dés, dont le plus faible compte.
charge-reach = { $piece } { AGREE($piece, "charge", "chargent") } de { $speed } + { $die } = { $reach }″.
lands = { $piece } { AGREE($piece, "aborde", "abordent") } { $target } { from-arc }.
from-arc = { $arc ->
        [front] de face
        [flank] de flanc
       *[rear] de dos
    }
lands-typed = { $piece } { AGREE($piece, "atteint", "atteignent") } { $target } ({ WORD($arc) }), et s’{ AGREE($piece, "aligne", "alignent") }{ where-to }.
falls-short = La charge est trop courte : { $piece } { AGREE($piece, "avance", "avancent") }{ how-far }.
falls-short-typed = La charge est trop courte : { $piece } { AGREE($piece, "avance", "avancent") }{ how-far }{ where-to }.
disorderly = La charge de { $piece } est désordonnée : pas de relance, et { $side } ne joue aucune carte pendant cette action.
attacks = { $piece } { $shot ->
        [yes] { AGREE($piece, "tire", "tirent") } sur
       *[no] { AGREE($piece, "attaque", "attaquent") }
    } { $target } { from-arc }{ $weapon ->
        [none] {""}
       *[other] , avec { $weapon }
    }.
in-cover = { $piece } { AGREE($piece, "est", "sont") } à couvert : { SIGNED($by) } pour toucher.
attack-figures = { $piece } { AGREE($piece, "a", "ont") } { $ranks ->
        [one] 1 rang
       *[other] { $ranks } rangs
    } : { dice-count }, pour toucher sur { $score }+{ with-modifier }.
with-modifier = { $by ->
        [0] {""}
       *[other] {" "}à { SIGNED($by) }
    }
dice-count = { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
hits-counted = Réussites : { $successes }. Touches : { $hits }{ $unsaved ->
        [0] {""}
       *[other] , dont { $unsaved } sans sauvegarde
    }.
save-figures = { $piece } { AGREE($piece, "sauvegarde", "sauvegardent") } sur { $score }+{ with-modifier }.
no-save = { $piece } n’{ AGREE($piece, "a", "ont") } pas de sauvegarde.
panic-tested = { $piece } { $passed ->
        [yes] { AGREE($piece, "tient", "tiennent") } bon
       *[no] { AGREE($piece, "panique", "paniquent") }
    } : { $roll }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } = { $total }
    } contre un Moral de { $morale }.
token-spent = { $side } dépense le pion « { WORD($state) } » de { $piece }.
token-removed = { $piece } { AGREE($piece, "perd", "perdent") } le pion « { WORD($state) } ».
claims = { $piece } occupe la zone « { WORD($zone) } »{ zone-aimed }.
borrows = { $piece } prend l’effet de la zone « { WORD($zone) } »{ zone-aimed }.
zone-aimed = { $target ->
        [none] {""}
       *[other] , sur { $target }
    }
board-full = Toutes les zones sont prises : { $piece } n’agira pas à ce round.
discards = { $side } défausse { $card }.
unit-scored = { $side } marque { $points } pour avoir détruit { $piece }, soit { $total } en tout.
objective-scored = { $piece } { AGREE($piece, "tient", "tiennent") } l’objectif { $objective } : { $side } marque { $points }, soit { $total } en tout.
objective-contested = L’objectif { $objective } ne rapporte rien : { $other } { AGREE($other, "engage", "engagent") } { $piece } avec plus de rangs.
tally = { $side } : points de victoire { $points }, points d’armée restants { $army }.

## Refusals

cannot-pass = { $side } ne peut pas passer, car il lui reste à activer : { $pieces }.
cannot-activate = { $piece } { $why ->
        [enemy] { AGREE($piece, "est", "sont") } à l’adversaire
        [activated] { AGREE($piece, "a", "ont") } déjà { AGREE($piece, "son", "leur") } pion d’activation
        [forbidden] ne { AGREE($piece, "peut", "peuvent") } pas s’activer pour l’instant
       *[absent] n’{ AGREE($piece, "est", "sont") } pas en jeu
    }. Reste à activer : { $pieces }.
engaged = { $piece } { AGREE($piece, "est", "sont") } au contact de { $pieces }, et ne { AGREE($piece, "peut", "peuvent") } qu’attaquer, se replier ou renoncer.
not-engaged = { $piece } n’{ AGREE($piece, "est", "sont") } au contact d’aucun ennemi, et ne { AGREE($piece, "peut", "peuvent") } donc pas se replier.
nobody-to-attack = { $piece } n’{ AGREE($piece, "a", "ont") } ni ennemi au contact ni arme de tir. Il faut charger pour entrer en contact.
forbidden = Action interdite à { $piece } : { WORD($verb) }.
distance-needed = Montrez où { AGREE($piece, "va", "vont") } { $piece }, à { $limit }″ au plus.
distance-needed-typed = Dites de combien { $piece } se { AGREE($piece, "déplace", "déplacent") }, de 0 à { $limit }″.
too-far = { $distance }″, c’est plus que les { $limit }″ permis à { $piece }, dont la Vitesse est de { $speed }.
retreat-backwards = { $piece } n’{ AGREE($piece, "a", "ont") } d’ennemi que de face, et { AGREE($piece, "doit", "doivent") } donc reculer tout droit.
no-retreat = { $piece } n’{ AGREE($piece, "a", "ont") } aucune place où se replier à { $limit }″ ou moins.
must-retreat = { $piece } { AGREE($piece, "a", "ont") } la place de se replier, et { AGREE($piece, "doit", "doivent") } le faire.
only-quarry = Cette action de { $piece } doit viser { $target }.
charge-too-far = { $piece } { AGREE($piece, "a", "ont") } { $distance }″ à franchir pour atteindre { $target }, et { AGREE($piece, "charge", "chargent") } au mieux de { $speed } + 6 = { $reach }″.
not-in-contact = { $piece } n’{ AGREE($piece, "est", "sont") } pas au contact de { $target }, mais de { $pieces }.
shift-several = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas se décaler au contact de plusieurs ennemis : { $pieces }.
shift-unaligned = { $piece } { AGREE($piece, "doit", "doivent") } s’aligner entièrement ou à moitié sur { $target }.
shift-unaligned-typed = { $piece } { AGREE($piece, "doit", "doivent") } s’aligner entièrement ou à moitié sur { $target }, le centre en l’un de ces points : { $places }.
shift-one-point = Un décalage va tout droit vers un seul point.
out-of-shot = { $target } { AGREE($target, "est", "sont") } à { $distance }″, et la portée est de { $range }″.
out-of-sight = { $piece } ne { AGREE($piece, "voit", "voient") } pas { $target } dans { AGREE($piece, "son", "leur") } arc avant.
charge-out-of-sight = { $piece } ne { AGREE($piece, "voit", "voient") } pas { $target } dans { AGREE($piece, "son", "leur") } arc avant : il faut voir la cible avant de pivoter pour la charger.
not-an-enemy = { $piece } n’{ AGREE($piece, "est", "sont") } pas parmi les ennemis présents sur la table.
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
help-attack = Frapper un ennemi au contact, ou tirer. L’unité peut d’abord se décaler.
help-attack-typed = Frapper un ennemi au contact, ou tirer ; « décalage » déplace d’abord l’unité.
help-retreat = Rompre le contact, puis pivoter : deux fois la Vitesse après un test de panique, ou Vitesse + 1d6 dans l’édition publiée.
help-claim = Poser une unité non combattante sur une zone libre, et nommer l’unité visée.
help-token = Choisir le pion à poser ou à retirer.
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
word-game-round = round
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
