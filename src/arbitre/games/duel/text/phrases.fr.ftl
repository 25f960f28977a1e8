piece-noun = combattant
piece-nouns = combattants
piece-gender = masculine
sentence-per-round = par tour
sentence-for-rounds = { $rounds ->
        [one] jusqu’à la fin du tour
       *[other] pendant { $rounds } tours
    }

## Powers and triggers

phrase-use-action = au prix d’une action de { $whom }
phrase-use-free = quand { $who } a la main
phrase-when-round = quand { $who } commence un tour
phrase-when-activation = quand { $who } prend la main
phrase-when-attacks = quand { $who } attaque
phrase-when-attacked = quand { $who } est attaqué
phrase-when-misses = quand { $who } manque son attaque
phrase-when-parries = quand { $who } pare une attaque
phrase-when-dodges = quand { $who } esquive une attaque
phrase-when-wounds = quand { $who } blesse un adversaire
phrase-when-wounded = quand { $who } est blessé et reste debout
phrase-when-kills = quand { $who } abat un adversaire
phrase-when-falls = quand { $who } tombe sous un coup
phrase-when-flees = quand { $who } prend la fuite
phrase-when-round-ends = quand { $who } termine un tour
phrase-other-attacks = son adversaire
phrase-other-misses = son adversaire
phrase-other-wounds = cet adversaire
phrase-other-attacked = l’attaquant
phrase-other-parries = l’attaquant
phrase-other-dodges = l’attaquant
phrase-other-wounded = l’attaquant
phrase-other-falls = l’attaquant
phrase-instead-attacks = l’attaque tourne court
phrase-instead-attacked = l’attaque tourne court

## Conditions

phrase-during-melee = au corps à corps
phrase-during-ranged = sur un tir
phrase-during-blunt = sur un coup contondant
phrase-during-piercing = sur un coup perforant
phrase-during-slashing = sur un coup tranchant
phrase-during-critical = sur un coup critique
phrase-while-attacking = quand { $who } attaque
phrase-while-defending = quand { $who } est attaqué
phrase-if-attacking = attaque
phrase-if-not-attacking = n’attaque pas
phrase-if-defending = est attaqué
phrase-if-not-defending = n’est pas attaqué
phrase-if-hurt = est blessé
phrase-if-not-hurt = est indemne
phrase-if-half-life = a perdu la moitié de sa vie
phrase-if-not-half-life = a plus de la moitié de sa vie

## Figures and numbers

phrase-modify-critical-range = a besoin de { $by } de { $sense ->
        [less] plus
       *[more] moins
    } pour un coup critique
phrase-number-life = la vie totale de { $who }
phrase-number-life-left = la vie qui reste à { $who }
phrase-number-hands = le nombre d’actions qui restent à { $who }
phrase-number-dealt = le nombre de ces blessures
phrase-counter-mana = { $count ->
        [one] point de mana
       *[other] points de mana
    }

## Effects

phrase-reroll-attack = relance une attaque manquée
phrase-reroll-parry = relance une parade manquée
phrase-reroll-dodge = relance une esquive manquée
phrase-reroll-test = relance un test raté
phrase-forbid-attack = ne peut pas attaquer
phrase-forbid-parry = ne peut pas parer
phrase-forbid-dodge = ne peut pas esquiver
phrase-forbid-powers = ne peut pas utiliser de pouvoir
phrase-forbid-flee = ne peut pas fuir
phrase-waive-fist-parried = oppose ses coups de poing à une parade
phrase-waive-criticals = ne subit pas de coup critique
phrase-waive-wound-penalties = ignore les malus de blessure
phrase-waive-lead = peut attaquer d’abord de l’une ou l’autre main
phrase-waive-pressed = tire sans malus au contact
phrase-waive-parting-blow = fuit sans subir de dernier coup
phrase-state-stunned = sous le choc
phrase-action-attack = peut porter une attaque gratuite
phrase-test-perception = teste sa perception
phrase-test-toughness = teste sa robustesse
phrase-test-dexterity = teste sa dextérité
phrase-test-agility = teste son agilité
phrase-until-blow = pour ce coup
phrase-until-go = jusqu’à ce que la main passe
