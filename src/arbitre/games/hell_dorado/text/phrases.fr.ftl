piece-noun = combattant
piece-nouns = combattants
piece-gender = masculine

## Powers and triggers

phrase-use-free = à tout moment de la phase d’actions, hors d’une attaque
phrase-use-passive = à tout moment quand { $who } est actif, hors d’une attaque
phrase-use-active = quand { $who } se concentre
phrase-use-exhausting = quand { $who } se focalise
phrase-when-upkeep = à chaque entretien
phrase-when-resolution = à chaque résolution
phrase-when-activation = quand { $who } est activé
phrase-when-activation-ends = quand { $who } finit son activation
phrase-when-moves = quand { $who } vient de se déplacer
phrase-when-attacks = quand { $who } attaque
phrase-when-attacked = quand { $who } est attaqué
phrase-when-hits = quand { $who } touche
phrase-when-hit = quand { $who } est touché
phrase-when-struck-down = quand { $who } va être tué par un coup ou un tir
phrase-when-evades = quand { $who } est manqué par tous les dés
phrase-when-wounds = quand { $who } blesse un adversaire
phrase-when-wounded = quand { $who } survit aux blessures d’un adversaire
phrase-when-kills = quand { $who } tue un adversaire
phrase-other-attacks = le défenseur
phrase-other-attacked = l’attaquant
phrase-other-wounds = cet adversaire
phrase-other-wounded = cet adversaire
phrase-other-hits = son adversaire
phrase-other-hit = son adversaire
phrase-other-struck-down = son adversaire
phrase-other-evades = son adversaire
phrase-instead-attacked = l’attaque n’a pas lieu
phrase-instead-struck-down = le coup laisse 1 point de vie à { $who }

## Conditions

phrase-while-attacking = quand { $who } attaque
phrase-while-defending = quand { $who } est attaqué
phrase-if-attacking = attaque
phrase-if-not-attacking = n’attaque pas
phrase-if-defending = est attaqué
phrase-if-not-defending = n’est pas attaqué
phrase-if-assault = donne l’assaut
phrase-if-not-assault = ne donne pas l’assaut
phrase-if-assaulted = subit un assaut
phrase-if-not-assaulted = ne subit pas d’assaut
phrase-if-charge = charge
phrase-if-not-charge = ne charge pas
phrase-if-charged = subit une charge
phrase-if-not-charged = ne subit pas de charge
phrase-if-leaving = se replie ou fuit
phrase-if-not-leaving = ne se replie ni ne fuit
phrase-if-engaged = est engagé
phrase-if-not-engaged = est libre
phrase-if-half-life = a perdu la moitié de sa vie
phrase-if-not-half-life = a plus de la moitié de sa vie
phrase-if-activated = est déjà activé
phrase-if-not-activated = est encore activable
phrase-if-officer = est un officier
phrase-if-not-officer = n’est pas un officier
phrase-if-lemure = est un lémure
phrase-if-not-lemure = n’est pas un lémure
phrase-if-dominant = est du camp qui a la Domination
phrase-if-not-dominant = n’est pas du camp qui a la Domination
phrase-during-in-melee = au contact
phrase-during-shot = lors d’un tir
phrase-during-static = en visée statique
phrase-during-mobile = en visée mobile
phrase-during-static-shot = contre une visée statique
phrase-during-mobile-shot = contre une visée mobile
phrase-during-parting-blow = contre un adversaire qui se replie ou fuit

## Figures and numbers

phrase-modify-damage = inflige { $by } { $by ->
        [one] dégât
       *[other] dégâts
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-hits = obtient { $by } { $by ->
        [one] touche
       *[other] touches
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-rerolls = relance { $by } { $by ->
        [one] échec
       *[other] échecs
    } de { $sense ->
        [less] moins
       *[more] plus
    }
phrase-modify-range = tire { $by }″ { $sense ->
        [less] moins loin
       *[more] plus loin
    }
phrase-number-hits = le nombre de touches
phrase-number-sixes = le nombre de 6 obtenus
phrase-number-inflicted = le nombre de blessures infligées
phrase-number-wounds = le nombre de blessures de { $who }
phrase-number-life = la vie qui reste à { $who }
phrase-number-round = le numéro du tour
phrase-counter-command = { $count ->
        [one] point de Commandement
       *[other] points de Commandement
    }
phrase-counter-fury = { $count ->
        [one] point de Fureur
       *[other] points de Fureur
    }

## Effects

phrase-reroll-combat = relance ses { $dice ->
        [ones] 1
        [successes] touches
       *[failures] échecs
    } au contact
phrase-reroll-shooting = relance ses { $dice ->
        [ones] 1
        [successes] touches
       *[failures] échecs
    } au tir
phrase-reroll-nerve = relance ses tests de Sang-froid ratés
phrase-forbid-walk = ne peut pas marcher
phrase-forbid-run = ne peut pas courir
phrase-forbid-assault = ne peut pas donner l’assaut
phrase-forbid-charge = ne peut pas charger
phrase-forbid-withdraw = ne peut pas se replier
phrase-forbid-flee = ne peut pas fuir
phrase-forbid-melee = ne peut pas faire de mêlée
phrase-forbid-aim = ne peut pas tirer
phrase-forbid-concentrate = ne peut pas se concentrer
phrase-forbid-focus = ne peut pas se focaliser
phrase-forbid-riposte = ne peut pas riposter
phrase-waive-control = ignore les zones de contrôle
phrase-waive-provoke = ne provoque pas d’attaque
phrase-waive-interrupted = poursuit son action même si l’attaque provoquée lui donne un état
phrase-waive-outnumbered = ne perd pas de Combat en sous-nombre
phrase-waive-cover = ignore le couvert de sa cible
phrase-waive-nearest = peut tirer sur un adversaire qui n’est pas le plus proche
phrase-state-stunned = sonné
phrase-state-immobilised = immobilisé
phrase-state-burning = en feu
phrase-state-regenerating = en régénération
phrase-action-walk = peut marcher en action gratuite
phrase-action-run = peut courir en action gratuite
phrase-action-assault = peut donner l’assaut en action gratuite
phrase-action-charge = peut charger en action gratuite
phrase-action-withdraw = peut se replier en action gratuite
phrase-action-flee = peut fuir en action gratuite
phrase-action-melee = peut combattre en mêlée en action gratuite
phrase-action-aim = peut tirer en action gratuite
phrase-action-concentrate = peut se concentrer en action gratuite
phrase-action-focus = peut se focaliser en action gratuite
phrase-action-wait = peut attendre en action gratuite
phrase-test-nerve = fait un test de Sang-froid
phrase-effect-summon = invoque un lémure

phrase-until-attack = { $when ->
        [attacks] pour cette attaque
        [attacked] pour cette attaque
        [hits] pour cette attaque
        [hit] pour cette attaque
        [struck-down] pour cette attaque
        [evades] pour cette attaque
        [wounds] pour cette attaque
        [wounded] pour cette attaque
        [kills] pour cette attaque
       *[other] jusqu’à la fin de la prochaine attaque
    }
phrase-until-activation = jusqu’à la fin de l’activation
phrase-per-attack = par attaque
phrase-per-activation = par activation
