piece-noun = unit
piece-nouns = units
piece-gender = none
sentence-round = round

## Triggers

phrase-when-game-begins = as the game begins
phrase-when-turn = when { $who } begins its turn
phrase-when-upkeep = as upkeep begins
phrase-when-activation = when { $who } activates
phrase-when-activation-ends = when { $who } ends its activation
phrase-when-claims = when { $who } claims a zone
phrase-when-enemy-claims = when an opponent of { $whom } claims a zone
phrase-when-declares-charge = when { $who } declares a charge
phrase-when-charges = when { $who } makes a successful charge
phrase-when-charged = when { $who } is charged
phrase-when-attacks = when { $who } attacks
phrase-when-attacked = when { $who } is attacked
phrase-when-hits = when { $who } scores any hits
phrase-when-strikes = after the saves against an attack by { $whom }
phrase-when-defends = after { $who } rolls its saves against an attack
phrase-when-attack-ends = when { $who } completes an attack
phrase-when-kills = when { $who } destroys the target of its attack
phrase-when-tests = when { $who } is about to take a panic test
phrase-when-stands = when { $who } passes a panic test
phrase-when-panics = when { $who } fails a panic test
phrase-when-enemy-panics = when an enemy engaged with { $whom } fails a panic test

phrase-other-enemy-claims = the claiming unit
phrase-other-declares-charge = the charged unit
phrase-other-charges = the charged unit
phrase-other-charged = the charging unit
phrase-other-attacks = the defender
phrase-other-hits = the defender
phrase-other-strikes = the defender
phrase-other-attack-ends = the defender
phrase-other-kills = the destroyed unit
phrase-other-attacked = the attacker
phrase-other-defends = the attacker
phrase-other-tests = the unit that caused the test
phrase-other-stands = the unit that caused the test
phrase-other-panics = the unit that caused the test
phrase-other-enemy-panics = that enemy

phrase-instead-claims = the zone does not have its usual effect
phrase-instead-enemy-claims = the zone does not have its usual effect
phrase-instead-hits = the hits cause no saves and no wounds, but only the panic test

## Conditions

phrase-during-melee = in melee
phrase-during-ranged = at range
phrase-during-charge = in a charge
phrase-during-flank = on the flank
phrase-during-rear = in the rear
phrase-with-melee = with its usual melee attack
phrase-with-ranged = with its usual ranged attack

phrase-while-attacking = when { $who } attacks
phrase-while-defending = when { $who } is attacked
phrase-if-attacking = is attacking
phrase-if-not-attacking = is not attacking
phrase-if-defending = is being attacked
phrase-if-not-defending = is not being attacked
phrase-if-engaged = is engaged
phrase-if-not-engaged = is not engaged
phrase-if-activated = has activated this round
phrase-if-not-activated = has not activated this round
phrase-if-unactivated = has not activated this round
phrase-if-not-unactivated = has activated this round
phrase-if-full-ranks = has all its ranks
phrase-if-not-full-ranks = has lost a rank
phrase-if-last-rank = has only one rank left
phrase-if-not-last-rank = has more than one rank left
phrase-if-wounded = is wounded
phrase-if-not-wounded = is unhurt
phrase-if-infantry = is infantry
phrase-if-not-infantry = is not infantry
phrase-if-cavalry = is cavalry
phrase-if-not-cavalry = is not cavalry
phrase-if-solo = is a single model
phrase-if-not-solo = is not a single model
phrase-if-war-machine = is a war machine
phrase-if-not-war-machine = is not a war machine

phrase-during-holds-crown = while you hold the Crown zone
phrase-if-holds-crown = is on the side that holds the Crown zone
phrase-if-not-holds-crown = is not on a side that holds the Crown zone
phrase-during-holds-wealth = while you hold the Wealth zone
phrase-if-holds-wealth = is on the side that holds the Wealth zone
phrase-if-not-holds-wealth = is not on a side that holds the Wealth zone
phrase-during-holds-tactics = while you hold the Tactics zone
phrase-if-holds-tactics = is on the side that holds the Tactics zone
phrase-if-not-holds-tactics = is not on a side that holds the Tactics zone
phrase-during-holds-combat = while you hold the Combat zone
phrase-if-holds-combat = is on the side that holds the Combat zone
phrase-if-not-holds-combat = is not on a side that holds the Combat zone
phrase-during-holds-manoeuvre = while you hold the Manoeuvre zone
phrase-if-holds-manoeuvre = is on the side that holds the Manoeuvre zone
phrase-if-not-holds-manoeuvre = is not on a side that holds the Manoeuvre zone

## Figures

phrase-modify-defence = needs { $by } { $sense ->
        [less] less
       *[more] more
    } on its saves
phrase-modify-morale = needs { $by } { $sense ->
        [less] less
       *[more] more
    } on its panic tests
phrase-modify-charge = charges { $by }″ { $sense ->
        [less] less far
       *[more] further
    }
phrase-modify-range = shoots { $by }″ { $sense ->
        [less] less far
       *[more] further
    }
phrase-modify-attacks = rolls { $by } { $sense ->
        [less] fewer
       *[more] more
    } attack { $by ->
        [one] die
       *[other] dice
    }
phrase-modify-ranks = attacks as if it had { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] rank
       *[other] ranks
    }
phrase-modify-hit = has { $signed } to hit
phrase-modify-hits = scores { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    } with each successful attack die
phrase-modify-critical = scores { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    } for each natural 6 to hit
phrase-modify-precision = { $sense ->
        [less] allows saves even against its natural 6s
       *[more] allows no save against its natural 6s
    }
phrase-modify-save = has { $signed } to its saves
phrase-modify-panic = has { $signed } to its panic tests
phrase-modify-enemy-hit = gives its attacker { $signed } to hit
phrase-modify-enemy-save = gives its target { $signed } to its saves
phrase-modify-enemy-panic = gives its target { $signed } to its panic test
phrase-modify-victory = is worth { $by } { $sense ->
        [less] fewer
       *[more] more
    } victory { $by ->
        [one] point
       *[other] points
    } when destroyed

phrase-number-ranks = the number of ranks that { $who } has left
phrase-number-wounds-suffered = the number of wounds that { $who } has suffered
phrase-number-lost-ranks = the number of ranks that { $who } has lost
phrase-number-hits = the number of hits
phrase-number-blocked = the number of hits saved
phrase-number-wounds = the number of wounds dealt
phrase-number-sixes = the number of natural 6s rolled
phrase-number-ones = the number of natural 1s rolled

## Effects

phrase-reroll-attack = rerolls its missed attack dice
phrase-reroll-defence = rerolls its failed saves
phrase-reroll-panic = rerolls its failed panic tests

phrase-forbid-manoeuvre = cannot manoeuvre
phrase-forbid-march = cannot march
phrase-forbid-charge = cannot charge
phrase-forbid-attack = cannot take the attack action
phrase-forbid-retreat = cannot retreat
phrase-forbid-shift = cannot shift
phrase-forbid-save = rolls no saves
phrase-forbid-enemy-save = allows its target no saves

phrase-state-weakened = Weakened
phrase-state-vulnerable = Vulnerable
phrase-state-panicked = Panicked
phrase-state-marked = Marked
phrase-state-leaderless = Leaderless

phrase-action-manoeuvre = may manoeuvre for free
phrase-action-march = may march for free
phrase-action-charge = may charge for free
phrase-action-attack = may attack for free
phrase-action-retreat = may retreat for free
phrase-action-pursue = may charge the target of that attack for free

phrase-test-panic = takes a panic test
phrase-effect-panic-test = takes a panic test
phrase-effect-activates = activates at once, if it has yet to
phrase-effect-borrow = takes the effect of a zone that is empty
phrase-effect-hits = suffers { $amount } automatic { $amount ->
        [one] hit
       *[other] hits
    }

phrase-until-attack = { $when ->
        [attacks] for that attack
        [attacked] for that attack
        [rolls-attack] for that attack
        [faces-attack] for that attack
        [rolls-defence] for that attack
        [defends] for that attack
       *[other] until the end of the attack
    }
phrase-until-test = { $when ->
        [tests] for that test
        [tests-morale] for that test
        [rolls-morale] for that test
        [would-fail] for that test
       *[other] until the end of the next test
    }
phrase-until-turn = until the end of the turn
phrase-per-turn = per turn
phrase-per-test = per test
