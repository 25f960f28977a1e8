## Ce qui est demandé

ask-part = { $pieces ->
        [none] { $side } n’a plus de formation qui puisse { infinitive }.
       *[other] { $side } : quelles formations vont { infinitive } ?
    }
ask-part-typed = { $pieces ->
        [none] { $side } n’a plus de formation qui puisse { infinitive }
       *[other] { $side } peut { infinitive } avec, au choix : { $pieces }
    }.
ask-alone = { $piece } { AGREE($piece, "peut", "peuvent") } { infinitive } maintenant.
ask-might = { $piece } { AGREE($piece, "obtient", "obtiennent") } { $result } ({ WORD($purpose) }){ $need ->
        [none] {""}
       *[other] , et il faut { $need }
    }. Y dépenser de la Puissance, { $might ->
        [one] 1 point
       *[other] { $might } points
    } au plus ?
ask-might-typed = { $piece } { AGREE($piece, "obtient", "obtiennent") } { $result } ({ WORD($purpose) }){ $need ->
        [none] {""}
       *[other] , et il faut { $need }
    }. { $side } peut y dépenser jusqu’à { $might ->
        [one] 1 point
       *[other] { $might } points
    } de Puissance, ou passer.
ask-fight = { $side } a l’initiative. Quel combat résoudre ensuite ?
ask-reaches = Y a-t-il { $reach }″ ou moins entre { $piece } et { $target } ?
ask-seeing = Combien de figurines comptent les compagnies de { $piece } qui voient { $target } ?
ask-fighting = Combien de figurines comptent les compagnies de { $piece } qui combattent { $target } ?
ask-supporting = Combien de compagnies de { $piece } se tiennent derrière celles qui combattent { $target } ?
ask-holder = Quel camp a le plus de compagnies à { $reach }″ ou moins de l’objectif { $objective } ?

## Le journal

initiative = { $side } a l’initiative{ $tie ->
        [yes] , sur une égalité
       *[no] {""}
    }.
phase-begins = Phase de { WORD($phase) }.
moves = { $piece } se { AGREE($piece, "déplace", "déplacent") }{ $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″
    }.
moves-typed = { $piece } se { AGREE($piece, "déplace", "déplacent") }{ $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″, jusqu’en { $to }, cap { $facing }°
    }.
holds = { $piece } { AGREE($piece, "tient", "tiennent") } { AGREE($piece, "sa", "leur") } position.
forms-up = { $piece } se { AGREE($piece, "reforme", "reforment") } sur un front de { $frontage }.
joins = { $piece } rejoint { $other }.
leaves = { $piece } quitte { $other }.
leaves-typed = { $piece } quitte { $other }{ $to ->
        [none] {""}
       *[other] , et se place en { $to }
    }.
hero-falls = { $piece } tombe avec { $other }.
might-spent = { $piece } dépense { $points ->
        [one] 1 point
       *[other] { $points } points
    } de Puissance (reste { $left }).
roll-shifted = Le résultat ({ WORD($purpose) }) passe de { $was } à { $now }.
spell-fails = { $ability } échoue : { $piece } ne lancera plus de sort à ce tour.
token-placed = { $piece } { AGREE($piece, "est", "sont") } { WORD($state) }.
wounded = { $piece } { AGREE($piece, "subit", "subissent") } { $wounds ->
        [one] 1 blessure
       *[other] { $wounds } blessures
    }.
healed = { $piece } { AGREE($piece, "récupère", "récupèrent") } { $wounds ->
        [one] 1 blessure
       *[other] { $wounds } blessures
    }.
volley = { $piece } { AGREE($piece, "tire", "tirent") } sur { $target } : { $models ->
        [one] 1 figurine
       *[other] { $models } figurines
    } de { companies-count } en tir direct{ volley-bonuses } = { dice-count }.
volley-bonuses = { $extra ->
        [0] {""}
       *[other] , { SIGNED($extra) } pour l’adresse
    }{ $support ->
        [0] {""}
       *[other] , { SIGNED($support) } en soutien
    }
companies-count = { $companies ->
        [one] 1 compagnie
       *[other] { $companies } compagnies
    }
shielded = { $piece } { AGREE($piece, "a", "ont") } des boucliers : { SIGNED($by) } en Défense.
in-cover = { $piece } { AGREE($piece, "est", "sont") } à couvert : { SIGNED($by) } en Défense.
long-range = { $piece } { AGREE($piece, "est", "sont") } au-delà de la demi-portée : −1 en Force.
hits-taken = { $piece } : { $hits ->
        [one] 1 touche
       *[other] { $hits } touches
    } ÷ Résistance { $resilience } = { $count }.
models-lost = { $piece } { AGREE($piece, "perd", "perdent") } { $count ->
        [one] 1 figurine
       *[other] { $count } figurines
    } (reste { $left }).
remnant = La dernière compagnie de { $piece }, réduite de moitié, se disperse.
charges = { $piece } { AGREE($piece, "charge", "chargent") } { $target }{ $distance ->
        [none] {""}
       *[other] , à { $distance }″
    }, sur 1d6 { SIGNED($bonus) }″.
charge-sum = { $die } { SIGNED($bonus) } = { $reach }″
charge-fails = { charge-sum } : la charge est ratée, et { $piece } { AGREE($piece, "reste", "restent") } sur place.
charge-blocked = { charge-sum }, mais { $piece } n’{ AGREE($piece, "a", "ont") } pas la place de s’aligner, et { AGREE($piece, "reste", "restent") } sur place.
charge-succeeds = { charge-sum } : la charge est { $unstoppable ->
        [yes] imparable
       *[no] réussie
    }.
lands = { $piece } { AGREE($piece, "aborde", "abordent") } { $target } { $arc ->
        [front] de front
        [flank] de flanc
       *[rear] de dos
    }.
fight-begins = Combat entre { $pieces }.
disordered = { $piece } { AGREE($piece, "est", "sont") } en désordre.
routed = { $piece } { AGREE($piece, "a", "ont") } perdu la moitié de { AGREE($piece, "ses", "leurs") } effectifs, et se { AGREE($piece, "débande", "débandent") }.
deserters = { $piece } { AGREE($piece, "panique", "paniquent") }, et { AGREE($piece, "perd", "perdent") } une figurine par point manquant : { $short }.
rallies = { $piece } se { AGREE($piece, "rallie", "rallient") }.
still-disordered = { $piece } { AGREE($piece, "reste", "restent") } en désordre.
separate = Les formations s’écartent de 1″, en commençant par celles qui ont chargé.
steps-back = { $piece } s’{ AGREE($piece, "écarte", "écartent") } de { $distance }″.
steps-back-typed = { $piece } s’{ AGREE($piece, "écarte", "écartent") } de { $distance }″, jusqu’en { $to }.
objective-held = { $side } tient l’objectif { $objective } : { points-count }.
tally = { $side } totalise { points-count }, dont { $destroyed } pour les ennemis détruits.
points-count = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Refus

not-yours = { $piece } { AGREE($piece, "appartient", "appartiennent") } à l’autre camp. { $asked }
not-a-foe = { $target } n’{ AGREE($target, "est", "sont") } pas parmi les ennemis en jeu.
acted-already = { $piece } { AGREE($piece, "a", "ont") } déjà agi dans cette phase.
is-disordered = { $piece } { AGREE($piece, "est", "sont") } en désordre : ni mouvement, ni tir, ni charge avant le ralliement.
is-inside = { $piece } se trouve dans { $other } : désignez plutôt cette formation.
only-this-one = C’est à { $piece } d’agir, et à personne d’autre.
only-a-move = { $piece } ne { AGREE($piece, "peut", "peuvent") } que se déplacer. Les héros lancent leurs sorts et changent de formation au tour de leur camp.
frontage-range = Le front de { $piece } doit aller de 1 à { $most }.
obstructed-slowed = Il faudrait { $figure }″ à { $piece }, et le terrain difficile réduit le mouvement de moitié, à { $limit }″.
obstructed-path-needed = Montrez où { AGREE($piece, "va", "vont") } { $piece }.
obstructed-path-needed-typed = Dites où va { $piece }, par exemple 10,7.
no-ranged-weapon = { $piece } n’{ AGREE($piece, "a", "ont") } pas d’arme de tir.
not-in-sight = Aucune compagnie de { $piece } ne voit { $target }.
shot-already = { $piece } { AGREE($piece, "a", "ont") } tiré à ce tour, et seuls des tirailleurs peuvent charger ensuite.
in-contact = { $piece } { AGREE($piece, "est", "sont") } déjà au contact de { $pieces }.
out-of-charge = { $target } { AGREE($target, "est", "sont") } à { $distance }″, et { $piece } { AGREE($piece, "charge", "chargent") } à { $reach }″ au mieux.
no-fight = { $piece } ne { AGREE($piece, "prend", "prennent") } part à aucun combat qui reste à résoudre.
not-a-hero = { $piece } n’est pas un héros.
cannot-join = { $piece } ne peut pas rejoindre { $other } : il lui faut une autre formation d’infanterie ou de cavalerie de son camp.
not-inside = { $piece } n’est dans aucune formation.
nothing-heroic = { $piece } n’{ AGREE($piece, "a", "ont") } aucune cible pour { infinitive }.
not-enough-might = { $piece } n’a plus que { $might ->
        [one] 1 point
       *[other] { $might } points
    } de Puissance.
might-no-use = Cela ne convient pas à ce jet. Au choix : { $useful }.
casting-over = { $piece } a raté un sort, et n’en lancera plus à ce tour.
mastery-spent = { $piece } a une maîtrise de { $mastery }, et ne peut pas lancer plus de sorts en un tour.
spell-used = { $piece } a déjà lancé { $ability } à ce tour.
infinitive = { $phase ->
        [move] se déplacer
        [shoot] tirer
       *[charge] charger
    }

## Erreurs dans les fichiers

frontage-too-wide = le front ne peut pas dépasser le nombre de compagnies ({ $companies })
one-model = un { WORD($kind) } est une compagnie d’une seule figurine
ability-no-other-party = avec when = "{ $when }", il n’y a pas d’autre partie : pour les ennemis au contact, écrivez target = "enemy", aura = 0
hero-in-formation = « in » place un héros dans une formation d’infanterie ou de cavalerie
arrives-together = un héros arrive avec sa formation : donnez-lui arrives = { $round }

## Aide

help-move = Amener le centre d’une formation en un point. Elle peut aussi pivoter et changer de front.
help-shoot = Tirer sur un ennemi à portée et en vue.
help-charge = Charger un ennemi en vue : 1d6 + 2″ à pied, + 4″ pour un monstre, + 6″ à cheval.
help-fight = Résoudre le combat de cette formation.
help-cast = Faire lancer un sort à un magicien.
help-might = Dépenser de la Puissance pour modifier les dés qui viennent d’être lancés, de 1 par point.
help-end = Terminer cette phase pour votre camp.

## Mots

word-war-of-the-ring = La Guerre de l’Anneau
word-initiative = initiative
word-move = mouvement
word-shoot = tir
word-charge = charge
word-melee = mêlée
word-fight = Combat
word-cast = lancer un sort
word-join = rejoindre
word-leave = quitter
word-heroic = action héroïque
word-might = Puissance
word-wound = pour blesser
word-wound-again = pour blesser, second jet
word-courage = Bravoure
word-panic = panique
word-spell = sort
word-infantry = infanterie
word-cavalry = cavalerie
word-monster = monstre
word-hero = héros
word-models = Figurines
word-counters = Marqueurs
word-strength = Force
word-defence = Défense
word-attacks = Attaques
word-resilience = Résistance
word-range = Portée
word-shot-strength = Force des tirs
word-mastery = Maîtrise
word-dice = dés par compagnie
word-rerolls = relances
word-shield = boucliers
word-pikes = piques
word-banner = bannière
word-musician = musicien
word-swift = rapide
word-skirmish = tirailleurs
word-disordered = en désordre
word-charging = en charge
word-charged = sous une charge
word-shooting = au tir
word-shot = sous un tir
word-in-melee = en mêlée
word-half-strength = à demi-effectif
word-against-infantry = contre l’infanterie
word-against-cavalry = contre la cavalerie
word-against-monster = contre un monstre
word-new-round = au début du tour
word-charges = quand sa charge aboutit
word-is-charged = en subissant une charge
word-is-declared = face à une déclaration de charge
word-fights = au début de son combat
word-outfought = sur le point de perdre un combat
word-saves = après une sauvegarde
word-loses-model = en perdant une figurine
word-falls = sur le point de quitter le jeu
word-tests = avant un test de Bravoure
word-fails = après un test de Bravoure raté
word-wins = en gagnant un combat
word-loses = en perdant un combat
word-storm = Tempête
word-hearth = Foyer
word-gloom = Pénombre
word-tailwind = Bon vent
word-squall = Bourrasque
word-thunderbolt = Foudre
word-kindle = Ardeur
word-temper = Trempe
word-muster = Regain
word-misgiving = Doute
word-mire = Bourbier
word-dismay = Effroi

## The army editor’s forms

field-companies = compagnies
field-frontage = compagnies de front
field-models = figurines par compagnie
field-ranged = arme de tir
field-spells = sorts et domaines
field-grants = confère à sa formation
field-domain = domaine
field-difficulty = difficulté du sort
field-blast = jets pour blesser

field-options-banner = mouvement ajouté par une bannière, en pouces
field-options-musician = mouvement ajouté par un musicien, en pouces
field-options-cover = malus contre un couvert
field-options-least-attacks = attaques minimales d’une compagnie
field-options-unstoppable = dés d’une charge imparable
field-options-cavalry-charge = dés d’une charge de cavalerie
field-options-pikes = dés des piques
field-options-objective-reach = portée d’un objectif, en pouces
field-options-objective-points = valeur d’un objectif

# The spell book. These names are plain text.
name-tailwind = Bon vent
name-squall = Bourrasque
name-thunderbolt = Foudre
name-kindle = Ardeur
name-temper = Trempe
name-muster = Regain
name-misgiving = Doute
name-mire = Bourbier
name-dismay = Effroi
