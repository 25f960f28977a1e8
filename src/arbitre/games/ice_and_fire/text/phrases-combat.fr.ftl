## Triggers

phrase-when-rolls-attack = après que { $who } a lancé ses dés d’attaque
phrase-when-faces-attack = après un jet d’attaque contre { $whom }
phrase-when-rolls-defence = quand { $who } vient de lancer ses sauvegardes contre une attaque
phrase-when-was-attacked = après que { $who } a été attaquée
phrase-when-surges = quand { $who } va faire une percée
phrase-when-tests-morale = quand { $who } va faire un test de moral
phrase-when-would-fail = quand { $who } est sur le point de rater un test de moral
phrase-when-rolls-morale = après que { $who } a lancé les dés d’un test de moral
phrase-when-passes-morale = quand { $who } réussit un test de moral
phrase-when-fails-morale = quand { $who } rate un test de moral
phrase-when-test-ends = quand { $who } a fait un test de moral
phrase-when-loses-rank = chaque fois que { $who } perd un rang
phrase-when-destroys-rank = chaque fois que { $who } détruit un rang ennemi
phrase-when-falls = quand { $who } va être détruite
phrase-when-destroyed = quand { $who } est détruite
phrase-when-slain = quand cet attachement est détruit

phrase-other-rolls-attack = la cible
phrase-other-faces-attack = l’unité attaquante
phrase-other-rolls-defence = l’unité attaquante
phrase-other-was-attacked = l’unité attaquante
phrase-other-tests-morale = l’unité qui a causé le test
phrase-other-would-fail = l’unité qui a causé le test
phrase-other-rolls-morale = l’unité qui a causé le test
phrase-other-passes-morale = l’unité qui a causé le test
phrase-other-fails-morale = l’unité qui a causé le test
phrase-other-test-ends = l’unité qui a causé le test
phrase-other-loses-rank = l’unité qui a infligé les blessures
phrase-other-destroys-rank = l’unité qui l’a perdu
phrase-other-falls = l’unité qui a infligé les blessures
phrase-other-destroyed = l’unité qui a infligé les blessures

phrase-instead-surges = elle ne fait pas de percée

## Conditions

phrase-during-rerolled = après une relance
phrase-during-panic-test = lors d’un test de panique
phrase-if-destroyed = est détruite
phrase-if-not-destroyed = n’est pas détruite
phrase-if-has-vicious = attaque avec la règle Cruauté
phrase-if-not-has-vicious = attaque sans la règle Cruauté
phrase-if-has-sundering = attaque avec la règle Brise-armure
phrase-if-not-has-sundering = attaque sans la règle Brise-armure
phrase-if-has-precision = attaque avec la règle Précision
phrase-if-not-has-precision = attaque sans la règle Précision
phrase-if-has-critical-blow = attaque avec la règle Coup critique
phrase-if-not-has-critical-blow = attaque sans la règle Coup critique
phrase-if-attached = a un attachement
phrase-if-not-attached = n’a pas d’attachement

## Figures

phrase-modify-sundering = { $sense ->
        [less] perd la règle Brise-armure
       *[more] a la règle Brise-armure (−1 aux sauvegardes de sa cible)
    }
phrase-modify-vicious = { $sense ->
        [less] perd la règle Cruauté
       *[more] a la règle Cruauté (−2 au test de panique de sa cible)
    }
phrase-modify-critical-blow = { $sense ->
        [less] perd la règle Coup critique
       *[more] a la règle Coup critique (2 touches par 6 naturel)
    }
phrase-modify-only-sixes = { $sense ->
        [less] laisse sa cible sauvegarder normalement
       *[more] ne laisse sa cible sauvegarder que sur un 6
    }
phrase-modify-highest-dice = { $sense ->
        [less] ne lance pas son plus grand nombre de dés d’attaque
       *[more] lance son plus grand nombre de dés d’attaque
    }
phrase-modify-lowest-dice = { $sense ->
        [less] ne lance pas son plus petit nombre de dés d’attaque
       *[more] lance son plus petit nombre de dés d’attaque
    }
phrase-modify-extra-hits = inflige { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-extra-wounds = inflige { $by } { $by ->
        [one] blessure
       *[other] blessures
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-blocks = bloque { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-resilience = { $sense ->
        [less] subit une blessure par touche non bloquée
       *[more] ne subit qu’une blessure pour 2 touches non bloquées
    }
phrase-modify-morale-roll = a { $signed } à ses tests de moral
phrase-modify-morale-wounds = subit { $by } { $by ->
        [one] blessure
       *[other] blessures
    } de { $sense ->
        [less] moins
       *[more] plus
    } sur un test de moral raté
phrase-modify-panic-wounds = subit { $by } { $by ->
        [one] blessure
       *[other] blessures
    } de { $sense ->
        [less] moins
       *[more] plus
    } sur un test de panique raté
phrase-modify-enemy-panic-wounds = inflige { $by } { $by ->
        [one] blessure
       *[other] blessures
    } de { $sense ->
        [less] moins
       *[more] plus
    } si sa cible panique
phrase-set-most-panic-wounds = subit au plus { $value } { $value ->
        [one] blessure
       *[other] blessures
    } sur un test de panique raté

phrase-number-misses = le nombre de dés d’attaque ratés
phrase-number-unblocked = le nombre de sauvegardes ratées
phrase-number-defence-ones = le nombre de 1 obtenus aux sauvegardes
phrase-number-ranks-destroyed = le nombre de rangs détruits par l’attaque
phrase-number-panic-failed = le nombre de tests de panique ratés dans l’attaque
phrase-number-panic-passed = le nombre de tests de panique réussis dans l’attaque
phrase-number-short = le nombre de points qui manquent au test
phrase-number-units-lost = le nombre de vos unités de combat détruites

## Effects

phrase-reroll-morale = relance ses tests de moral ratés
phrase-waive-attack-roll = touche avec tous ses dés d’attaque sans les lancer
phrase-waive-morale = réussit automatiquement ses tests de moral
phrase-waive-panic = réussit automatiquement ses tests de panique

phrase-forbid-charge-bonus = ne gagne pas de relance en chargeant
phrase-forbid-flank-bonus = ne gagne rien à attaquer de flanc
phrase-forbid-rear-bonus = ne gagne rien à attaquer de dos
phrase-forbid-enemy-panic = ne cause pas de test de panique par son attaque
phrase-forbid-spend-weakened = ne peut pas voir son pion Affaibli dépensé
phrase-forbid-spend-vulnerable = ne peut pas voir son pion Vulnérable dépensé
phrase-forbid-spend-panicked = ne peut pas voir son pion Paniqué dépensé
phrase-forbid-reroll-attack = ne peut pas relancer ses dés d’attaque
phrase-forbid-reroll-defence = ne peut pas relancer ses sauvegardes
phrase-forbid-reroll-morale = ne peut pas relancer ses tests de moral
phrase-forbid-rout = ne peut pas être détruite par un test de panique
phrase-forbid-healing = ne peut pas récupérer de blessures
phrase-forbid-objectives = ne peut pas contrôler d’objectif

phrase-test-morale = fait un test de moral
phrase-effect-more-panic-wounds = subit { $amount } { $amount ->
        [one] blessure
       *[other] blessures
    } de plus pour ce test
phrase-effect-survive = n’est pas détruite, et reste en jeu à une blessure de sa fin
phrase-effect-destroy-attachment = perd un attachement, et subit donc une blessure
phrase-effect-sacrifice = perd cet attachement, et subit donc une blessure
phrase-until-next-attack = pour sa prochaine attaque de ce tour
