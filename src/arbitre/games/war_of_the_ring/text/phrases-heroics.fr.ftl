## La Puissance et les actions héroïques

phrase-counter-might = { $count ->
        [one] point de Puissance
       *[other] points de Puissance
    }
phrase-counter-epic = { phrase-counter-might } en action épique
phrase-number-might-spent = la Puissance que { $who } a dépensée
phrase-modify-free-might = peut dépenser à chaque tour { $by } { $by ->
        [one] point
       *[other] points
    } de Puissance{ $sense ->
        [less] {" "}de moins
       *[more] {""}
    } sans entamer sa réserve
phrase-modify-free-epic = peut consacrer à chaque tour { $by } { $by ->
        [one] point
       *[other] points
    } de Puissance{ $sense ->
        [less] {" "}de moins
       *[more] {""}
    } à ses actions épiques sans entamer sa réserve
phrase-modify-might-cost = paie { $by } de { $sense ->
        [less] moins
       *[more] plus
    } en Puissance pour une action héroïque ou pour résister à un sort
phrase-modify-command = a { $signed }″ de portée pour annoncer les actions héroïques d’autres formations
phrase-set-command = peut annoncer les actions héroïques des formations amies à { $value }″ { $how ->
        [most] au plus
       *[other] ou moins
    }
phrase-when-calls = quand { $who } annonce une action
phrase-when-spends-might = quand { $who } dépense un point de Puissance
phrase-when-calls-heroic = quand { $who } annonce une action héroïque
phrase-when-calls-heroic-move = quand { $who } annonce un mouvement héroïque
phrase-when-calls-heroic-shot = quand { $who } annonce un tir héroïque
phrase-when-calls-heroic-charge = quand { $who } annonce une charge héroïque
phrase-when-calls-heroic-fight = quand { $who } annonce un combat héroïque
phrase-when-calls-epic = quand { $who } annonce une action épique
phrase-instead-spends-might = la Puissance est perdue, sans aucun effet
phrase-during-heroic = pour une action héroïque
phrase-during-heroic-move = pour un mouvement héroïque
phrase-during-heroic-shot = pour un tir héroïque
phrase-during-heroic-charge = pour une charge héroïque
phrase-during-heroic-fight = pour un combat héroïque
phrase-during-epic = pour une action épique
phrase-during-resisting = pour résister à un sort
phrase-effect-surcharge = doit payer { $amount } de plus en Puissance, sous peine de ne rien obtenir
phrase-effect-heroic = fait gratuitement la même action héroïque aussitôt après
phrase-use-move = pendant le mouvement de son camp
phrase-use-shoot = pendant le tir de son camp

## Les héros et les phases

phrase-this-hero = cette figurine
phrase-this-company = la compagnie de ce héros
phrase-party-command = la formation amie à commander
phrase-party-no-joining = la figurine qui voudrait la rejoindre
phrase-if-hero = est un héros
phrase-if-not-hero = n’est pas un héros
phrase-if-with-owner = se trouve dans la même formation
phrase-if-not-with-owner = se trouve dans une autre formation
phrase-if-joined = est un héros intégré à une formation
phrase-if-not-joined = n’est pas à l’intérieur d’une formation
phrase-if-may-be-challenged = est un héros qu’elle peut défier
phrase-if-not-may-be-challenged = n’est pas un héros qu’elle peut défier
phrase-during-initiative-phase = en phase d’initiative
phrase-during-move-phase = en phase de mouvement
phrase-during-shoot-phase = en phase de tir
phrase-during-charge-phase = en phase de charge
phrase-during-melee-phase = en phase de mêlée
phrase-when-phase-initiative-phase = au début de la phase d’initiative
phrase-when-phase-move-phase = au début de la phase de mouvement
phrase-when-phase-shoot-phase = au début de la phase de tir
phrase-when-phase-charge-phase = au début de la phase de charge
phrase-when-phase-melee-phase = au début de la phase de mêlée
phrase-when-phase-ends-initiative-phase = à la fin de la phase d’initiative
phrase-when-phase-ends-move-phase = à la fin de la phase de mouvement
phrase-when-phase-ends-shoot-phase = à la fin de la phase de tir
phrase-when-phase-ends-charge-phase = à la fin de la phase de charge
phrase-when-phase-ends-melee-phase = à la fin de la phase de mêlée
phrase-forbid-joining = n’accueille pas de héros
phrase-effect-join = accueille le héros
phrase-modify-initiative = donne à son camp { $signed } au jet d’initiative
phrase-reroll-initiative = permet à son camp de relancer le dé d’initiative

## Les duels

phrase-during-duelling = en duel
phrase-modify-duel = a { $signed } à son score en duel
phrase-modify-duel-dice = lance { $by } { $by ->
        [one] dé
       *[other] dés
    } de { $sense ->
        [less] moins
       *[more] plus
    } en duel, et garde le meilleur
phrase-set-duel-dice = lance { $how ->
        [most] au plus { $value }
       *[other] { $value }
    } dés en duel, et garde le meilleur
phrase-forbid-duel = ne prend part à aucun duel
phrase-when-challenged = quand { $who } reçoit un défi
phrase-other-challenged = la formation qui lance le défi
phrase-when-wins-duel = quand { $who } gagne un duel
phrase-other-wins-duel = la formation vaincue
phrase-instead-wins-duel = on ne lance pas les dés pour les coups du duel
phrase-when-duel-ends = après que { $who } a livré un duel
phrase-other-duel-ends = la formation adverse
phrase-effect-duel = est provoquée en duel
phrase-effect-stand-in = relève le défi à sa place

## La magie

phrase-use-spell = par un sort de difficulté { $difficulty }+
phrase-during-storm = pour un sort de Tempête
phrase-during-hearth = pour un sort du Foyer
phrase-during-gloom = pour un sort de Pénombre
phrase-during-command = pour un sort de Commandement
phrase-during-darkness = pour un sort des Ténèbres
phrase-during-dismay = pour un sort d’Effroi
phrase-during-ruin = pour un sort de Ruine
phrase-during-wilderness = pour un sort de Nature
phrase-modify-spell = a { $signed } à ses jets de sort et de Concentration
phrase-modify-spell-strength = a { $signed } à la Force de ses sorts
phrase-reroll-focus = relance ses jets de sort et de Concentration ratés
phrase-when-casts = quand { $who } lance un sort
phrase-other-casts = la cible du sort
phrase-instead-casts = le sort n’a aucun effet
phrase-when-is-bewitched = quand { $who } est la cible d’un sort ennemi
phrase-other-is-bewitched = la formation qui lance le sort
phrase-instead-is-bewitched = le sort n’a aucun effet
