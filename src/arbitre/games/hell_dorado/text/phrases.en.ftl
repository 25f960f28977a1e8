piece-noun = fighter
piece-nouns = fighters
piece-gender = none

## Powers and triggers

phrase-use-free = at any time in the actions phase, outside an attack
phrase-use-passive = at any time while { $who } is active, outside an attack
phrase-use-active = when { $who } concentrates
phrase-use-exhausting = when { $who } focuses
phrase-when-upkeep = in each upkeep
phrase-when-resolution = in each resolution
phrase-when-activation = when { $who } is activated
phrase-when-activation-ends = when { $who } ends its activation
phrase-when-moves = when { $who } has moved
phrase-when-attacks = when { $who } attacks
phrase-when-attacked = when { $who } is attacked
phrase-when-hits = when { $who } scores any hits
phrase-when-hit = when { $who } is hit
phrase-when-struck-down = when { $who } is about to be killed by a blow or a shot
phrase-when-evades = when { $who } is missed by every die
phrase-when-wounds = when { $who } wounds an opponent
phrase-when-wounded = when { $who } survives being wounded by an opponent
phrase-when-kills = when { $who } kills an opponent
phrase-other-attacks = the defender
phrase-other-attacked = the attacker
phrase-other-wounds = that opponent
phrase-other-wounded = that opponent
phrase-other-hits = its opponent
phrase-other-hit = its opponent
phrase-other-struck-down = its opponent
phrase-other-evades = its opponent
phrase-instead-attacked = the attack does not take place
phrase-instead-struck-down = the blow leaves { $who } with 1 Life

## Conditions

phrase-while-attacking = when { $who } attacks
phrase-while-defending = when { $who } is attacked
phrase-if-attacking = is attacking
phrase-if-not-attacking = is not attacking
phrase-if-defending = is being attacked
phrase-if-not-defending = is not being attacked
phrase-if-assault = is making an assault
phrase-if-not-assault = is not making an assault
phrase-if-assaulted = is being assaulted
phrase-if-not-assaulted = is not being assaulted
phrase-if-charge = is charging
phrase-if-not-charge = is not charging
phrase-if-charged = is being charged
phrase-if-not-charged = is not being charged
phrase-if-leaving = is withdrawing or fleeing
phrase-if-not-leaving = is neither withdrawing nor fleeing
phrase-if-engaged = is engaged
phrase-if-not-engaged = is free
phrase-if-half-life = has lost half its Life
phrase-if-not-half-life = has more than half its Life
phrase-if-activated = has been activated this round
phrase-if-not-activated = has yet to be activated this round
phrase-if-officer = is an officer
phrase-if-not-officer = is not an officer
phrase-if-lemure = is a lemure
phrase-if-not-lemure = is not a lemure
phrase-if-dominant = is on the side with Domination
phrase-if-not-dominant = is not on the side with Domination
phrase-during-in-melee = in contact
phrase-during-shot = in a shot
phrase-during-static = in a static aim
phrase-during-mobile = in a mobile aim
phrase-during-static-shot = against a static aim
phrase-during-mobile-shot = against a mobile aim
phrase-during-parting-blow = against an enemy that withdraws or flees

## Figures and numbers

phrase-modify-damage = deals { $by } { $sense ->
        [less] less
       *[more] more
    } damage
phrase-modify-hits = scores { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    }
phrase-modify-rerolls = rerolls { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] miss
       *[other] misses
    }
phrase-modify-range = shoots { $by }″ { $sense ->
        [less] less far
       *[more] further
    }
phrase-number-hits = the number of hits
phrase-number-sixes = the number of 6s rolled
phrase-number-inflicted = the number of wounds dealt
phrase-number-wounds = the number of wounds that { $who } has
phrase-number-life = the Life that { $who } has left
phrase-number-round = the number of the round
phrase-counter-command = Command
phrase-counter-fury = { $count ->
        [one] Fury point
       *[other] Fury points
    }

## Effects

phrase-reroll-combat = rerolls its { $dice ->
        [ones] 1s
        [successes] hits
       *[failures] misses
    } in contact
phrase-reroll-shooting = rerolls its { $dice ->
        [ones] 1s
        [successes] hits
       *[failures] misses
    } when it shoots
phrase-reroll-nerve = rerolls its failed Nerve tests
phrase-forbid-walk = cannot walk
phrase-forbid-run = cannot run
phrase-forbid-assault = cannot assault
phrase-forbid-charge = cannot charge
phrase-forbid-withdraw = cannot withdraw
phrase-forbid-flee = cannot flee
phrase-forbid-melee = cannot take the melee action
phrase-forbid-aim = cannot shoot
phrase-forbid-concentrate = cannot concentrate
phrase-forbid-focus = cannot focus
phrase-forbid-riposte = cannot riposte
phrase-waive-control = ignores zones of control
phrase-waive-provoke = provokes no attack
phrase-waive-interrupted = goes on with its action even if the attack that it provokes gives it a state
phrase-waive-outnumbered = loses no Combat for being outnumbered
phrase-waive-cover = ignores its target’s cover
phrase-waive-nearest = may shoot at an enemy that is not the nearest
phrase-state-stunned = stunned
phrase-state-immobilised = immobilised
phrase-state-burning = on fire
phrase-state-regenerating = regenerating
phrase-action-walk = may walk as a free action
phrase-action-run = may run as a free action
phrase-action-assault = may assault as a free action
phrase-action-charge = may charge as a free action
phrase-action-withdraw = may withdraw as a free action
phrase-action-flee = may flee as a free action
phrase-action-melee = may fight in melee as a free action
phrase-action-aim = may shoot as a free action
phrase-action-concentrate = may concentrate as a free action
phrase-action-focus = may focus as a free action
phrase-action-wait = may wait as a free action
phrase-test-nerve = takes a Nerve test
phrase-effect-summon = summons a lemure

phrase-until-attack = { $when ->
        [attacks] for this attack
        [attacked] for this attack
        [hits] for this attack
        [hit] for this attack
        [struck-down] for this attack
        [evades] for this attack
        [wounds] for this attack
        [wounded] for this attack
        [kills] for this attack
       *[other] until the end of the next attack
    }
phrase-until-activation = until the end of the activation
phrase-per-attack = per attack
phrase-per-activation = per activation
