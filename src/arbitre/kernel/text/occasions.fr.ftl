ask-occasion = { $side } peut donner un ordre ou jouer une carte, ou passer ({ $piece ->
        [none] { WORD($when) }
       *[other] { $piece } : { WORD($when) }
    }).
ask-pick = { $side } désigne la cible de l’effet.
help-pick = Choisir la pièce que touche un effet.

card-played = { $side } joue { $card }.
token-placed = { $piece } reçoit le pion « { WORD($state) } ».
effect-given = { $piece } est sous l’effet de { $ability }.
effect-figure = { $piece } : { SIGNED($by) } en { WORD($figure) }.
immune = { $piece } ne peut pas recevoir « { WORD($state) } ».

reaction-target = { $ability } demande l’une de ces cibles : { $pieces }.
reaction-unknown = « { $word } » ne peut pas servir maintenant. Ce qui le peut : { $known }.
card-not-in-hand = « { $word } » n’est pas dans votre main.
card-not-now = La carte { $card } ne peut pas être jouée maintenant.
ability-no-other-party = le déclencheur « { $when } » n’a pas d’autre partie

ability-other-if = si l’autre partie : { $words }
ability-optional = facultatif
ability-chance = sur { $value }+
ability-instead = remplace l’effet habituel
ability-targets = jusqu’à { $value } cibles
ability-target-if = si la cible : { $words }
ability-target-has = si la cible a « { $words } »
ability-around = mesuré depuis { $words }
ability-reroll = relance les échecs : { $words }
ability-forbid = interdit : { $words }
ability-draw = pioche { $value }
ability-times = × { $words }
ability-plus = + { $words }
ability-until = durée : { $words }

word-ability = une capacité
word-cards = cartes
word-pick = désigner
