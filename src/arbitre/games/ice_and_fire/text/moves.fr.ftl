## What is asked

ask-granted = { $piece } { $must ->
        [yes] { AGREE($piece, "doit", "doivent") }
       *[no] { AGREE($piece, "peut", "peuvent") }
    } faire une action gratuite ({ $words }{ $inches ->
        [none] {""}
       *[other] , de { $inches }″ au plus
    }){ $must ->
        [yes] {""}
       *[no] , ou passer
    }.{ $target ->
        [none] {""}
       *[other] {" "}Une attaque ou une charge doit viser { $target }.
    }
ask-pivot = Faire pivoter { $piece } ?
ask-pivot-typed = { $piece } { AGREE($piece, "peut", "peuvent") } pivoter, ou passer.
ask-reroll-charge = La charge de { $piece } aboutit, mais en désordre. Relancer, au risque qu’elle soit trop courte ?
ask-reroll-retreat = { $piece } { AGREE($piece, "peut", "peuvent") } relancer le dé de repli.
reroll-it = Relancer
keep-it = Garder le jet
ask-hold-back = { $side } : garder une unité en réserve ?
ask-hold-back-typed = { $side } peut désigner une unité à garder en réserve, ou passer.
ask-bring-on = { $side } : faire sortir une unité de la réserve ?
ask-bring-on-typed = { $side } peut désigner une unité qui sort de la réserve, ou passer.
ask-crosses = La charge de { $piece } sur { $target } traverse-t-elle un terrain { WORD($keyword) } ?
ask-moves-through = Ce mouvement de { $piece } passe-t-il par un terrain { WORD($keyword) } ?
ask-near-terrain = Y a-t-il un terrain { WORD($keyword) } { $reach ->
        [0] sous
       *[other] à { $reach }″ ou moins de
    } { $piece } ?
ask-has-sight = Y a-t-il une ligne de vue de { $piece } à { $target } ?
ask-threatens = Est-ce que { $piece } { AGREE($piece, "pourrait", "pourraient") } { $target ->
        [none] charger un ennemi
       *[other] attaquer ou charger { $target }
    } maintenant ?

## The log

action-lost = L’action de { $piece } ({ WORD($verb) }) n’a pas lieu.
order-again = L’ordre donné à { $piece } ({ WORD($verb) }) n’est peut-être plus possible : il faut le redonner.
counts-as-six = Le jet de { $piece } compte comme un 6.
charge-rough = { $piece } { AGREE($piece, "charge", "chargent") } en terrain accidenté : { $by }″ de moins.
charge-fortified = { $piece } { AGREE($piece, "charge", "chargent") } par un terrain fortifié : pas de relance de charge, et +1 aux sauvegardes de { $target }.
dangerous-terrain = { $piece } { AGREE($piece, "pâtit", "pâtissent") } d’un terrain dangereux : 1 + d3 blessures.
terrain-morale = { $piece } { AGREE($piece, "est", "sont") } près d’un terrain { WORD($keyword) } : { SIGNED($by) } au test.
readied = { $piece } { AGREE($piece, "peut", "peuvent") } s’activer de nouveau ce round.
held-back = { $piece } { AGREE($piece, "reste", "restent") } en réserve.
comes-on = { $piece } { AGREE($piece, "sort", "sortent") } de la réserve.
no-room-at-edge = { $piece } ne { AGREE($piece, "trouve", "trouvent") } pas de place au bord de la table, et { AGREE($piece, "reste", "restent") } en réserve.

## Refusals

must-act = { $piece } { AGREE($piece, "doit", "doivent") } faire cette action ({ $words }), puisque c’est possible.
marches-straight = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas pivoter avant une marche.
retreat-not-forwards = { $piece } n’{ AGREE($piece, "a", "ont") } d’ennemi que de face, et { AGREE($piece, "doit", "doivent") } donc se replier vers l’arrière ou de côté.
slowed = En terrain accidenté, { $piece } se { AGREE($piece, "déplace", "déplacent") } de { $limit }″ au plus.
forbidden-target = Une capacité interdit à { $piece } d’attaquer { $target } de cette façon.

## Help

help-shift = Aller tout droit en un point, sans tourner, quand un effet le permet.
help-pivot = Tourner sur place, quand un effet le permet.

## Words

word-pivot = pivot
word-heading = direction
word-monster = monstre
word-blocks-sight = bloque la vue
word-dangerous = dangereux
word-fortified = fortifié
word-hindering = gênant
word-horrific = effroyable
word-inspiring = exaltant
word-rough = accidenté
word-acts = avant une action
word-acted = après une action
word-charge-declared = quand une charge la vise
word-charge-rolled = après ses dés de charge
word-retreat-rolled = après son dé de repli
word-disengages = en se dégageant d’un ennemi
word-action = une action
word-engagers = ennemis au contact
word-die = le dé
word-readied = s’active de nouveau
word-charge-fails = après une charge ratée
word-gains-token = en recevant un pion
word-panic-failed = tests de panique ratés
word-panic-passed = tests de panique réussis
word-disorder = charge désordonnée sur
word-opening-manoeuvre = manœuvre initiale
word-opening-retreat = repli initial
word-all-hindering = tout terrain gêne
word-always-dangerous = mouvements dangereux
word-own-edge = entrée par son bord
word-flank-edge = entrée par un bord latéral

## The army editor’s forms

field-charges = peut charger (machine de guerre)
field-ready = perd son pion d’activation
field-perform = fait une action gratuite
field-against = qui doit viser
field-inches = sa longueur, en pouces
field-must = elle est obligatoire
field-options-retreat-none = selon l’édition
