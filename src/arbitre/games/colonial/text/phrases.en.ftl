piece-noun = unit
piece-nouns = units
piece-gender = none
sentence-length = { $length } { $length ->
        [one] hex
       *[other] hexes
    }
sentence-per-round = per round
sentence-for-rounds = { $rounds ->
        [one] until the end of the round
       *[other] for { $rounds } rounds
    }

## Powers and triggers

phrase-use-order = while { $who } is in command
phrase-use-manoeuvre = in place of a move by { $whom }
phrase-use-free = while your side has the initiative
phrase-when-round = as a round begins
phrase-when-initiative = when { $whom } takes the initiative
phrase-when-activation = when { $who } is activated
phrase-when-fails = when { $who } fails to activate
phrase-when-moves = after { $who } moves
phrase-when-attacks = when { $who } attacks
phrase-when-attacked = when { $who } is attacked
phrase-when-wounds = when { $who } inflicts losses
phrase-when-wounded = when { $who } takes losses and survives
phrase-when-kills = when { $who } eliminates an enemy
phrase-when-destroyed = when { $who } is eliminated by an enemy
phrase-when-wins = when { $who } wins a fight
phrase-when-loses = when { $who } loses a fight
phrase-when-after-attack = after { $who } attacks
phrase-when-tests-morale = when { $who } is about to test morale
phrase-when-routs = when { $who } is about to rout
phrase-when-round-ends = as a round ends
phrase-when-returns = when { $who } comes back in a wave
phrase-other-attacks = its target
phrase-other-after-attack = its target
phrase-other-attacked = the attacker
phrase-other-wounds = the unit that took them
phrase-other-wounded = the unit that inflicted them
phrase-other-kills = the eliminated unit
phrase-other-destroyed = that enemy
phrase-other-wins = the loser
phrase-other-loses = the winner
phrase-instead-attacks = the attack does not take place
phrase-instead-attacked = the attack does not take place
phrase-instead-routs = the rout does not take place

## Conditions

phrase-during-melee = in a fight
phrase-during-ranged = at range
phrase-while-attacking = when { $who } attacks
phrase-while-defending = when { $who } is attacked
phrase-if-attacking = is attacking
phrase-if-not-attacking = is not attacking
phrase-if-defending = is being attacked
phrase-if-not-defending = is not being attacked
phrase-if-outflanking = attacks a flank or rear
phrase-if-not-outflanking = does not attack a flank or rear
phrase-if-outflanked = is attacked in the flank or rear
phrase-if-not-outflanked = is not attacked in the flank or rear
phrase-if-diminished = has losses
phrase-if-not-diminished = has no losses
phrase-if-shaken = is shaken
phrase-if-not-shaken = is not shaken
phrase-if-moved = has moved or turned this round
phrase-if-not-moved = has neither moved nor turned this round
phrase-if-marched = has marched into its hex this round
phrase-if-not-marched = has not marched into its hex this round
phrase-if-in-cover = is in cover
phrase-if-not-in-cover = is not in cover
phrase-if-foot = is foot
phrase-if-not-foot = is not foot
phrase-if-mounted = is mounted
phrase-if-not-mounted = is not mounted
phrase-if-gun = is a gun
phrase-if-not-gun = is not a gun
phrase-if-leader = is a leader
phrase-if-not-leader = is not a leader
phrase-if-disciplined = is disciplined
phrase-if-not-disciplined = is not disciplined
phrase-if-skirmisher = is a skirmisher
phrase-if-not-skirmisher = is not a skirmisher
phrase-if-ferocious = is ferocious
phrase-if-not-ferocious = is not ferocious

## Figures and numbers

phrase-modify-move = moves { $by } { $by ->
        [one] hex
       *[other] hexes
    } { $sense ->
        [less] less
       *[more] further
    }
phrase-modify-range = fires { $by } { $by ->
        [one] hex
       *[other] hexes
    } { $sense ->
        [less] less far
       *[more] further
    }
phrase-modify-fire = fires with { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    }
phrase-modify-fight = fights with { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    }
phrase-modify-staff = commands with { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    }
phrase-modify-die = commands with dice of { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] side
       *[other] sides
    }
phrase-modify-to-hit = has { $signed } to hit
phrase-modify-hits-scored = scores { $by } { $by ->
        [one] hit
       *[other] hits
    } { $sense ->
        [less] fewer
       *[more] more
    } with a roll that scores any
phrase-modify-hits-per-six = scores { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    } for each 6 in a fight
phrase-modify-activation = needs { $by } { $sense ->
        [less] more
       *[more] less
    } to activate
phrase-modify-morale = has { $signed } to morale
phrase-modify-rout-distance = routs { $by } { $by ->
        [one] hex
       *[other] hexes
    } { $sense ->
        [less] less
       *[more] further
    }
phrase-number-bases = the number of bases that { $who } has
phrase-number-fire = the number of dice that { $who } fires with
phrase-number-fight = the number of dice that { $who } fights with
phrase-number-losses = the number of losses that { $who } has
phrase-number-time = the time counter
phrase-number-dealt = the number of those losses
phrase-number-hexes = the length of the rout
phrase-counter-valour = { $count ->
        [one] point of valour
       *[other] points of valour
    }
phrase-counter-volleys = { $count ->
        [one] volley marker
       *[other] volley markers
    }

## Effects

sentence-heals = recovers { $amount } { $amount ->
        [one] loss
       *[other] losses
    }
sentence-wounds = takes { $amount } { $amount ->
        [one] loss
       *[other] losses
    }
phrase-reroll-fire = rerolls its { $dice ->
        [ones] 1s
        [successes] hits
       *[failures] misses
    } when it fires
phrase-reroll-fight = rerolls its { $dice ->
        [ones] 1s
        [successes] hits
       *[failures] misses
    } in a fight
phrase-reroll-morale = rerolls a failed morale test
phrase-forbid-move = cannot move
phrase-forbid-fire = cannot fire
phrase-forbid-fight = cannot start a fight
phrase-forbid-infiltrate = has no free move as the round ends
phrase-forbid-wave = cannot come back in a wave
phrase-forbid-powers = cannot use powers
phrase-waive-difficult = is not halted by difficult terrain
phrase-waive-contact = is not halted next to an enemy
phrase-waive-front = attacks in any direction
phrase-waive-sight = fires without a line of sight
phrase-waive-moving-fire = fires unhindered after moving
phrase-waive-cover = ignores its target’s cover
phrase-waive-flanks = has no flank or rear
phrase-waive-stragglers = takes no test for lack of orders
phrase-waive-penalty = loses no die for keeping the initiative
phrase-waive-grouping = may reroll a command die even for units that do not touch
phrase-state-square = in square
phrase-state-jammed = unable to fire
phrase-state-pinned = pinned down
phrase-state-entrenched = entrenched
phrase-action-move = may move at once
phrase-action-fire = may fire at once
phrase-action-fight = may start a fight at once
phrase-test-morale = tests morale
phrase-test-nerve = tests morale without routing
phrase-effect-hits = takes { $amount } { $amount ->
        [one] hit
       *[other] hits
    }
phrase-effect-rout = routs { $amount } { $amount ->
        [one] hex
       *[other] hexes
    }
phrase-until-attack = for this attack
phrase-until-test = for this test
phrase-until-hand-over = until the initiative passes
