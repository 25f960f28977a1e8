## Ce qui est demandé

ask-leader = Quel chef prend le commandement{ $kept ->
        [0] {""}
       *[other] , avec { dice-fewer }
    } ?
ask-leader-typed = { $side } choisit un chef{ $kept ->
        [0] {""}
       *[other] , avec { dice-fewer }
    } : { $pieces }.
ask-command = { $pieces ->
        [none] { $piece } n’a personne à commander.
       *[other] Quelles unités commande { $piece } ? { $dice ->
            [one] Une seule
           *[other] { $dice }
        } au plus.
    }{ $moves ->
        [yes] {" "}Ce chef peut d’abord se déplacer.
       *[no] {""}
    }
ask-command-typed = { $pieces ->
        [none] { $piece } n’a personne à commander : « commander » seul cède l’initiative.
       *[other] { $piece } peut commander { $dice ->
            [one] une unité
           *[other] jusqu’à { $dice } unités
        } parmi : { $pieces }. Ne nommer personne cède l’initiative.
    }{ $moves ->
        [yes] {" "}Ce chef peut d’abord se déplacer.
       *[no] {""}
    }
ask-reroll = Les dés donnent { $faces }, et il faut aux unités { $needs }. Relancer un dé autre qu’un 1 ?
ask-reroll-typed = Les dés donnent { $faces }, et il faut aux unités { $needs }. { $side } peut relancer un dé autre qu’un 1, ou passer.
ask-assign = Les dés donnent { $faces } : pas de quoi activer à la fois { $needs }. Qui s’active ?
ask-assign-typed = { $side } répartit { $faces } entre { $needs }. Par exemple : { $example }
ask-move = { $side } : quelles unités déplacer ?
ask-move-typed = { $side } peut déplacer { $pieces } ; « fin » termine les déplacements.
ask-infiltrate = { $side } : quelles unités déplacer gratuitement ?
ask-infiltrate-typed = { $side } a un déplacement gratuit pour { $pieces } ; « fin » termine les déplacements.
ask-initiative = { $side } : passer l’initiative, puis tirer et combattre ? Ou la garder, avec { dice-fewer } ?
ask-initiative-typed = { $side } peut passer l’initiative, puis tirer et combattre ; ou la garder, avec { dice-fewer }.
ask-attack = { $side } : quelles unités tirent ou combattent ?
ask-attack-typed = { $side } peut tirer ou combattre avec { $pieces } ; « fin » renonce au reste.
ask-drama = { $side } n’a plus de chef. Jouer la carte Drame maintenant ?
ask-drama-typed = { $side } n’a plus de chef, et peut jouer sa carte Drame maintenant, ou passer.
ask-drama-value = { $side } a gagné une carte Drame, de valeur { $value } au plus. Quelle valeur ?
ask-drama-value-typed = { $side } pioche une carte Drame de valeur { $value }, à moins d’en préférer une plus faible.
ask-wave = { $side } : lancer une nouvelle vague ? Le temps passerait à { $time } sur { $limit }.
ask-wave-typed = { $side } peut lancer une vague parmi { $pieces }, sur des hexagones de bord qui ne touchent aucun ennemi. Le temps passe alors à { $time } sur { $limit }.
ask-within = Quelles pièces sont à { $reach ->
        [one] { $reach } hexagone
       *[other] { $reach } hexagones
    } ou moins de { $piece } ?
unit-needs = { $piece } ({ $need }+)
unit-needs-typed = { $piece } { $need }+
dice-fewer = { $kept ->
        [one] 1 dé de moins
       *[other] { $kept } dés de moins
    }

## Le journal

round-begins = Tour { $round }, au temps { $time } sur { $rounds }. Chaque unité reçoit un marqueur.
has-initiative = { $side } a l’initiative.
no-leader-left = { $side } n’a plus de chef, et rend l’initiative.
no-leaders-left = Aucun camp n’a plus de chef à activer.
leader-spent = { $piece } ne commandera plus de ce tour.
commands = { $piece } commande { $pieces }.
commands-nobody = { $piece } ne commande personne.
rerolls-die = { $piece } relance un { $face }.
unit-activated = { $piece } s’{ AGREE($piece, "active", "activent") } : { $face }, pour { $need }+.
unit-fails = { $piece } ne s’{ AGREE($piece, "active", "activent") } pas : { $face ->
        [none] il ne reste aucun dé de { $need }+
       *[other] { $face }, pour { $need }+
    }.
marched = { $piece } { $to ->
        [none] se { AGREE($piece, "déplace", "déplacent") }
       *[other] { $hexes ->
            [0] { AGREE($piece, "pivote", "pivotent") } sur place
           *[other] se { AGREE($piece, "déplace", "déplacent") } de { hex-count }
        }
    }.
marched-typed = { $to ->
        [none] { $piece } se { AGREE($piece, "déplace", "déplacent") }.
       *[other] { $hexes ->
            [0] { $piece } { AGREE($piece, "reste", "restent") } en { $to }, cap { $facing }°.
           *[other] { $piece } { AGREE($piece, "va", "vont") } en { $to }, cap { $facing }°.
        }
    }
cannot-move = Déplacement impossible pour : { $pieces }.
leader-retreats = { $piece } cède la place à { $other }, et se replie.
leader-retreats-typed = { $piece } cède la place à { $other }, et se replie en { $to }.
square-formed = { $piece } { AGREE($piece, "forme", "forment") } le carré.
keeps-initiative = { $side } garde l’initiative, avec { dice-fewer }.
cannot-keep = Aucun chef de { $side } n’aurait de dé pour un autre jet.
hands-over = { $failed ->
        [yes] { $side } perd l’initiative.
       *[no] { $side } passe l’initiative.
    }
markers-lost = Marqueurs retirés : { $pieces }.
attack-declared = { $piece } { $fires ->
        [yes] { AGREE($piece, "met", "mettent") } en joue
       *[no] { AGREE($piece, "monte", "montent") } à l’assaut contre
    } { $target }.
attack-called-off = L’attaque de { $piece } contre { $target } n’a pas lieu.
rerolls-dice = { $piece } { AGREE($piece, "relance", "relancent") } { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    } ({ $cards }).
hits-changed = { $cards } : { SIGNED($by) }, soit { hit-count } pour { $piece }.
fires = { $piece } { AGREE($piece, "tire", "tirent") } sur { $target }, à { hex-count }.
hits-rerolled = { hit-count } à relancer : { $words }.
hits-doubled = Feu discipliné : { $hits } × 2 = { $doubled } touches.
hit-count = { $hits ->
        [one] { $hits } touche
       *[other] { $hits } touches
    }
fights = { $piece } { AGREE($piece, "attaque", "attaquent") } { $target }{ $words ->
        [none] {""}
       *[other] , avec { SIGNED($bonus) } à ses dés ({ $words })
    }.
unit-hit = { $piece } { AGREE($piece, "subit", "subissent") } { hit-count }{ $pooled ->
        [0] {""}
       *[other] {" "}en plus de { $pooled }
    }, pour une cohésion de { $cohesion } : { $losses ->
        [0] aucune perte
        [one] 1 perte ({ $total } en tout)
       *[other] { $losses } pertes ({ $total } en tout)
    }.
eliminated = L’unité { $piece } est éliminée.
tests-morale = { $piece } { AGREE($piece, "teste", "testent") } { AGREE($piece, "son", "leur") } moral.
native-morale = Cohésion { $cohesion } + amis { $friends }{ $effects ->
        [0] {""}
       *[other] {" "}({ SIGNED($effects) } par effets)
    } − pertes { $losses } − ennemis { $enemies } − dé { $die } = { $total }.
bad-points = { $count ->
        [0] Aucun mauvais point.
       *[other] Mauvais points : { $count } ({ $words }).
    }
good-points = Bons points : { $count } ({ $words }) ; il en reste { $left } de mauvais.
morale-holds = { $piece } { AGREE($piece, "tient", "tiennent") } bon.
morale-wavers = { $piece } { AGREE($piece, "fléchit", "fléchissent") }, mais { AGREE($piece, "reste", "restent") } sur place.
stands-its-ground = { $piece } { AGREE($piece, "reste", "restent") } finalement sur place.
trapped = L’unité { $piece } fuit, mais l’ennemi lui barre toutes les issues : elle est éliminée.
routs-away = L’unité { $piece } fuit hors de la table ou n’a pas d’issue : elle est éliminée.
routs = { $piece } { AGREE($piece, "fuit", "fuient") } de { hex-count } { hex-refuge-taken }.
routs-typed = { $piece } { AGREE($piece, "fuit", "fuient") } de { hex-count } { hex-refuge-taken }{ $to ->
        [none] {""}
       *[other] , jusqu’en { $to }
    }.
routs-off = L’unité { $piece } fuit de { hex-count } et sort de la table : elle est éliminée.
hex-refuge-taken = { $refuge ->
        [edge] vers le bord le plus proche
       *[cover] en quête d’un couvert
    }
drama-earned = Les dés de commandement coloniaux ont donné { $ones ->
        [one] un 1
       *[other] { $ones } fois 1
    } : { $side } gagne une carte Drame de valeur { $value } au plus.
drama-value = { $side } prend une carte de valeur { $value }.
drama-played = { $side } joue { $card } sur { $target }.
drama-lapses = { $side } remet sa carte Drame dans le paquet, sans la montrer.
round-ends = Le tour se termine, et { $side } a l’initiative.
time-passes = Temps : { $time } sur { $limit }.
wave-comes = { $side } lance une nouvelle vague par le bord { WORD($edge) } : { $pieces }.
force-broken = { $side } a perdu { $lost } de ses { $points } points.
objectives-taken = { $side } a une unité sur chaque objectif.
time-is-up = Le temps est écoulé.

## Refus

not-a-leader = { $piece } n’est pas un chef de { $side } en jeu. Choisissez parmi : { $pieces }.
leader-is-spent = { $piece } ne peut plus commander de ce tour. Choisissez parmi : { $pieces }.
leader-has-no-dice = { $piece } n’a plus de dé : un état-major de { $staff }, moins une pénalité de { $kept }.
leader-has-moved = { $piece } ne se déplace qu’une fois, avant son premier jet.
command-first = Il faut commander et activer { $piece } avant tout déplacement.
command-too-many = { $named } unités, c’est trop : { $piece } a des dés pour { $dice }.
not-own-unit = { $piece } n’{ AGREE($piece, "est", "sont") } pas une unité de { $side } en jeu.
already-commanded = L’unité { $piece } a déjà été commandée à ce tour.
out-of-radius = { $target } { AGREE($target, "est", "sont") } à { hex-count } de { $piece }, dont le rayon est de { $radius }.
reroll-refused = Impossible de relancer { $face } : choisissez parmi { $faces }, et jamais un 1.
assign-refused = Chaque unité reçoit un seul dé. Dés restants : { $faces }.
assign-refused-typed = « { $word } » ne convient pas : écrivez ID=FACE, une fois par unité. Dés restants : { $faces }.
not-a-mover = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas se déplacer maintenant. Reste à déplacer : { $pieces }.
march-where = Montrez où { AGREE($piece, "va", "vont") } { $piece }, ou de quel côté pivoter.
march-where-typed = Dites où va { $piece }, par exemple 5,7, ou son cap, par exemple cap 60.
march-too-far = Cet hexagone est à { hex-count } de { $piece }, dont le Mouvement est de { $most }.
march-too-far-typed = { $to } est à { hex-count } de { $piece }, dont le Mouvement est de { $most }.
march-halted = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas aller là avec un Mouvement de { $most } : un terrain difficile, ou un hexagone voisin d’un ennemi, arrête le déplacement, et aucun chemin ne traverse un ennemi ou un terrain fermé.
march-halted-typed = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas atteindre { $to } avec un Mouvement de { $most } : un terrain difficile, ou un hexagone voisin d’un ennemi, arrête le déplacement, et aucun chemin ne traverse un ennemi ou un terrain fermé.
square-refused = { $already ->
        [yes] { $piece } { AGREE($piece, "est", "sont") } déjà en carré.
       *[no] { $piece } ne { AGREE($piece, "peut", "peuvent") } pas former le carré : seule l’infanterie coloniale le peut.
    }
cannot-infiltrate = { $piece } n’{ AGREE($piece, "a", "ont") } pas de déplacement gratuit : il n’y en a qu’un, pour une unité indigène non fragilisée, dans un terrain ou à plus de { $far } hexagones de l’ennemi. Reste à déplacer : { $pieces }.
infiltration-too-near = { $piece } { AGREE($piece, "finirait", "finiraient") } à { hex-count } d’un ennemi, et un déplacement gratuit doit finir à { $least } au moins.
marker-not-turned = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas attaquer maintenant : il faut un marqueur retourné du camp qui passe l’initiative.
only-this-attack = L’action gratuite de { $piece } se limite à : { WORD($verb) }.
not-an-enemy-unit = { $target } n’{ AGREE($target, "est", "sont") } pas une unité ennemie en jeu.
not-to-the-front = { $target } n’{ AGREE($target, "est", "sont") } pas devant { $piece }, mais côté { WORD($arc) }.
cannot-fire = { $jammed ->
        [yes] { $piece } ne { AGREE($piece, "peut", "peuvent") } pas tirer à ce tour : { AGREE($piece, "ses", "leurs") } armes sont enrayées.
       *[no] { $piece } n’{ AGREE($piece, "a", "ont") } pas de quoi tirer.
    }
fire-out-of-range = { $target } { AGREE($target, "est", "sont") } à { hex-count } de { $piece }, dont la portée est de { $range }.
fire-unseen = Un terrain bloquant cache { $target } à { $piece }.
guns-never-attack = { $piece } : l’artillerie n’engage jamais le combat.
leaders-never-attack = { $piece } est un chef, et un chef ne tire ni ne combat.
fight-not-adjacent = { $target } n’{ AGREE($target, "est", "sont") } pas au contact de { $piece }{ $hexes ->
        [none] {""}
       *[other] , mais à { $hexes } hexagones
    }.
forbidden = Une capacité interdit à { $piece } { $action ->
        [fire] ce tir
        [fight] cet assaut
        [square] de former le carré
       *[powers] d’utiliser un pouvoir
    }.
not-own-piece = { $piece } n’{ AGREE($piece, "est", "sont") } pas une pièce de { $side } en jeu.
power-not-now = { $ability } s’utilise { $use ->
        [order] par le chef actif, avant de nommer des unités
       *[manoeuvre] par une unité activée, au lieu de son déplacement
    }.
power-range = { $target } { AGREE($target, "est", "sont") } hors de portée : { $ability } porte à { $range ->
        [one] { $range } hexagone
       *[other] { $range } hexagones
    }.
drama-value-refused = La valeur de la carte doit aller de 1 à { $value }.
drama-barred = Une capacité interdit à { $side } de jouer des cartes.
drama-not-held = Cette carte n’est pas dans votre main.
drama-not-held-typed = Vous n’avez aucune carte « { $word } ». Dans votre main : { $known }.
drama-target = { $card } demande une cible : une unité de { $side } en jeu.
not-for-a-wave = { $piece } n’{ AGREE($piece, "est", "sont") } pas une unité indigène diminuée ou éliminée. Choisissez parmi : { $pieces }.
wave-too-large = { $named } unités, c’est trop : le bord { WORD($edge) } a de la place pour { $room }.

one-of-each-role = un camp doit avoir le rôle "colonial", et l’autre "native"
no-points-to-win = aucun camp ne marque de points dans ce jeu ; voyez l’option « victory_percent »
share-a-hex-instead = aucune pièce ne commence dans une autre dans ce jeu ; donnez au chef le même « at » qu’à son unité

## Aide

help-leader = Choisir le chef qui commande ensuite.
help-command = Nommer les unités que votre chef tente d’activer. Ne nommer personne cède l’initiative.
help-reroll = Relancer un dé de commandement, désigné par sa face.
help-assign = Répartir les dés de commandement entre les unités.
help-assign-typed = Répartir les dés de commandement : attribuer r1=6 r2=2
help-move = Déplacer une pièce vers un hexagone, et la tourner vers l’un de ses côtés.
help-move-typed = Déplacer une pièce vers un hexagone, noté colonne,rangée, et l’orienter selon un multiple de 60°.
help-square = Former le carré, au lieu de se déplacer.
help-keep = Garder l’initiative, avec un dé de moins.
help-fire = Tirer sur une unité ennemie située devant.
help-fight = Attaquer une unité ennemie dans un hexagone de front.
help-draw = Piocher une carte Drame de cette valeur.
help-wave = Faire revenir par un bord, à pleine force, des unités diminuées ou éliminées.

## Mots

word-colonial = Colonial
word-command = commandement
word-end = fin
word-leader = chef
word-assign = attribuer
word-move = mouvement
word-square = carré
word-keep = garder
word-pass = passer
word-fire = tir
word-fight = combat
word-wave = vague
word-morale = moral
word-activation = activation
word-cohesion = cohésion
word-bases = socles
word-range = portée
word-staff = état-major
word-radius = rayon
word-strength = Force
word-time = temps
word-initiative = initiative
word-penalty = pénalité
word-mounted = cavalerie
word-gun = artillerie
word-disciplined = discipline
word-skirmisher = tirailleurs
word-ferocious = féroce
word-diminished = diminuée
word-shaken = fragilisée
word-spent = désactivé
word-waiting = pas encore commandée
word-turned = marqueur retourné
word-jammed = en panne de tir
word-wounded = en subissant une perte
word-attacking = en attaque
word-defending = en défense
word-draw = piocher la valeur
word-value = valeur
word-order = ordre
word-manoeuvre = manœuvre
word-free = pouvoir libre
word-round = au début du tour
word-fails = en ratant son activation
word-moves = après un déplacement
word-attacks = en attaquant
word-attacked = en subissant une attaque
word-wounds = en infligeant une perte
word-kills = en éliminant une unité
word-destroyed = à son élimination
word-wins = en gagnant un combat
word-loses = en perdant un combat
word-after-attack = après son attaque
word-tests-morale = avant un test de moral
word-routs = en partant en déroute
word-round-ends = à la fin du tour
word-returns = en revenant dans une vague
word-melee = au corps à corps
word-ranged = au tir
word-outflanking = de flanc ou à revers
word-outflanked = prise de flanc ou à revers
word-moved = a bougé
word-marched = a changé d’hexagone
word-in-cover = à couvert
word-die = dé de commandement
word-to-hit = pour toucher
word-hits-scored = touches infligées
word-hits-per-six = touches en plus par 6
word-rout-distance = hexagones de déroute
word-infiltrate = déplacement indigène gratuit
word-powers = pouvoirs
word-contact = contact de l’ennemi
word-sight = ligne de vue
word-moving-fire = tir après déplacement
word-flanks = flancs et arrière
word-stragglers = test faute d’ordres
word-grouping = unités jointives pour relancer
word-pinned = clouée au sol
word-entrenched = retranchée
word-losses = pertes
word-dealt = pertes infligées
word-hexes = hexagones
word-valour = bravoure
word-volleys = salves tirées
word-nerve = sang-froid
word-hits = touches
word-rout = déroute
word-attack = attaque
word-test = test
word-hand-over = passage de l’initiative
word-effects = effets
word-firer-moved = tireur déplacé
word-firer-shaken = tireur fragilisé
word-firer-skirmisher = tireur en tirailleurs
word-target-skirmisher = cible en tirailleurs
word-target-gun = cible d’artillerie
word-target-in-cover = cible à couvert
word-three-losses = 3 pertes
word-four-losses = 4 pertes
word-shaken-friend = un ami fragilisé
word-steady-friend = un ami non fragilisé
word-enemy-to-flank = un ennemi sur un flanc
word-enemy-to-rear = un ennemi à revers
word-no-enemy-near = aucun ennemi à 2 hexagones

## The army editor’s forms

field-die = faces du dé
field-role = rôle
word-foot = infanterie
word-native = Indigène

field-options-initiative = camp qui commence (red ou blue)
field-options-activation = jet d’activation d’une unité intacte
field-options-fight-score = jet pour toucher au combat, sans perte
field-options-infiltration-distance = distance du déplacement indigène gratuit
field-options-infiltration-gap = écart laissé par ce déplacement
field-options-wave-time = temps que coûte une vague
field-options-victory-percent = points coloniaux à détruire (%)

# The Drama cards. These names are plain text.
name-swift-march = Marche rapide
name-resolve = Détermination
name-veterans = Vétérans
name-dust = Nuage de poussière
name-rally = Ralliement
name-onrush = Ruée
name-jam = Culasses enrayées
name-lost-orders = Ordres égarés
name-hidden-path = Sentier caché
name-fresh-ranks = Troupes fraîches
name-ambush = Embuscade
name-alarm = Fausse alerte
