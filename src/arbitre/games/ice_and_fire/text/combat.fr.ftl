## What is asked

ask-attachment = { $side } choisit l’attachement que { AGREE($piece, "perd", "perdent") } { $piece }.
attachment-named = { $name }

## The log

all-hit = { $piece } { AGREE($piece, "touche", "touchent") } sans jet, avec { $dice } { $dice ->
        [one] dé
       *[other] dés
    }.
hits-blocked = { $piece } { AGREE($piece, "bloque", "bloquent") } { $hits } { $hits ->
        [one] touche
       *[other] touches
    } de plus.
hits-halved = { $piece } { AGREE($piece, "subit", "subissent") } une blessure pour 2 touches : { $wounds } pour { $hits }.
extra-wounds = Blessures infligées par { $piece } : { SIGNED($by) }.
morale-tested = { $piece } { $passed ->
        [yes] { AGREE($piece, "réussit", "réussissent") }
       *[no] { AGREE($piece, "rate", "ratent") }
    } un test de moral : { $roll }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } = { $total }
    } contre un Moral de { $morale }.
passes-outright = { $piece } { AGREE($piece, "réussit", "réussissent") } le test d’office.
panic-wounds-changed = La panique coûte à { $piece } { $wounds } { $wounds ->
        [one] blessure
       *[other] blessures
    } au lieu de { $usual }.
survives = { $piece } { AGREE($piece, "reste", "restent") } en jeu, à une blessure de la fin.
attachment-destroyed = { $piece } { AGREE($piece, "perd", "perdent") } un attachement : { $name }.
objective-not-controlled = L’objectif { $objective } ne rapporte rien : { $piece } ne { AGREE($piece, "peut", "peuvent") } pas le contrôler.

## Words

word-rolls-attack = après ses dés d’attaque
word-faces-attack = après les dés d’une attaque subie
word-rolls-defence = en lançant ses sauvegardes
word-was-attacked = après une attaque subie
word-surges = avant sa percée
word-tests-morale = avant un test de moral
word-would-fail = sur le point de rater un test
word-rolls-morale = après les dés d’un test de moral
word-passes-morale = en réussissant un test de moral
word-fails-morale = en ratant un test de moral
word-test-ends = après un test de moral
word-loses-rank = en perdant un rang
word-destroys-rank = en détruisant un rang
word-falls = sur le point d’être détruite
word-destroyed = détruite
word-slain = à la perte de l’attachement
word-rerolled = déjà relancé
word-panic-test = test de panique
word-attached = avec un attachement
word-sundering = Brise-armure
word-vicious = Cruauté
word-critical-blow = Coup critique
word-only-sixes = seuls les 6 sauvegardent
word-highest-dice = dés d’attaque au plus haut
word-lowest-dice = dés d’attaque au plus bas
word-extra-hits = touches en plus
word-blocks = touches bloquées en plus
word-resilience = résilience
word-morale-roll = tests de moral
word-morale-wounds = blessures d’un test de moral raté
word-most-panic-wounds = maximum de blessures de panique
word-enemy-panic-wounds = blessures de panique adverses
word-extra-wounds = blessures en plus
word-misses = dés ratés
word-unblocked = sauvegardes ratées
word-defence-ones = 1 aux sauvegardes
word-ranks-destroyed = rangs détruits
word-attack-roll = le jet d’attaque
word-charge-bonus = bonus de charge
word-flank-bonus = bonus de flanc
word-rear-bonus = bonus de dos
word-spend-weakened = dépense du pion Affaibli
word-spend-vulnerable = dépense du pion Vulnérable
word-spend-panicked = dépense du pion Paniqué
word-rout = destruction par la panique
word-objectives = objectifs
word-survive = survit
word-destroy-attachment = détruit un attachement
word-sacrifice = perd cet attachement
word-next-attack = sa prochaine attaque
