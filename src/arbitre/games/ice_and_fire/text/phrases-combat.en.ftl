## Triggers

phrase-when-rolls-attack = after { $who } rolls its attack dice
phrase-when-faces-attack = after attack dice are rolled against { $whom }
phrase-when-rolls-defence = when { $who } has just rolled its saves against an attack
phrase-when-was-attacked = after { $who } has been attacked
phrase-when-surges = when { $who } is about to surge forth
phrase-when-tests-morale = when { $who } is about to take a morale test
phrase-when-would-fail = when { $who } is about to fail a morale test
phrase-when-rolls-morale = after { $who } rolls the dice of a morale test
phrase-when-passes-morale = when { $who } passes a morale test
phrase-when-fails-morale = when { $who } fails a morale test
phrase-when-test-ends = when { $who } has taken a morale test
phrase-when-loses-rank = each time that { $who } loses a rank
phrase-when-destroys-rank = each time that { $who } destroys an enemy rank
phrase-when-falls = when { $who } would be destroyed
phrase-when-destroyed = when { $who } is destroyed
phrase-when-slain = when this attachment is destroyed

phrase-other-rolls-attack = the defender
phrase-other-faces-attack = the attacker
phrase-other-rolls-defence = the attacker
phrase-other-was-attacked = the attacker
phrase-other-tests-morale = the unit that caused the test
phrase-other-would-fail = the unit that caused the test
phrase-other-rolls-morale = the unit that caused the test
phrase-other-passes-morale = the unit that caused the test
phrase-other-fails-morale = the unit that caused the test
phrase-other-test-ends = the unit that caused the test
phrase-other-loses-rank = the unit that dealt the wounds
phrase-other-destroys-rank = the unit that lost it
phrase-other-falls = the unit that dealt the wounds
phrase-other-destroyed = the unit that dealt the wounds

phrase-instead-surges = it does not surge forth

## Conditions

phrase-during-rerolled = after a reroll
phrase-during-panic-test = in a panic test
phrase-if-destroyed = is destroyed
phrase-if-not-destroyed = is not destroyed
phrase-if-has-vicious = attacks with Vicious
phrase-if-not-has-vicious = attacks without Vicious
phrase-if-has-sundering = attacks with Sundering
phrase-if-not-has-sundering = attacks without Sundering
phrase-if-has-precision = attacks with Precision
phrase-if-not-has-precision = attacks without Precision
phrase-if-has-critical-blow = attacks with Critical Blow
phrase-if-not-has-critical-blow = attacks without Critical Blow
phrase-if-attached = has an attachment
phrase-if-not-attached = has no attachment

## Figures

phrase-modify-sundering = { $sense ->
        [less] loses Sundering
       *[more] has Sundering (−1 to its target’s saves)
    }
phrase-modify-vicious = { $sense ->
        [less] loses Vicious
       *[more] has Vicious (−2 to its target’s panic test)
    }
phrase-modify-critical-blow = { $sense ->
        [less] loses Critical Blow
       *[more] has Critical Blow (2 hits for each natural 6)
    }
phrase-modify-only-sixes = { $sense ->
        [less] lets its target save as usual
       *[more] lets its target save only on a 6
    }
phrase-modify-highest-dice = { $sense ->
        [less] does not roll its highest number of attack dice
       *[more] rolls its highest number of attack dice
    }
phrase-modify-lowest-dice = { $sense ->
        [less] does not roll its lowest number of attack dice
       *[more] rolls its lowest number of attack dice
    }
phrase-modify-extra-hits = scores { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    }
phrase-modify-extra-wounds = deals { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] wound
       *[other] wounds
    }
phrase-modify-blocks = blocks { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] hit
       *[other] hits
    }
phrase-modify-resilience = { $sense ->
        [less] suffers a wound for each unblocked hit
       *[more] suffers only 1 wound for every 2 unblocked hits
    }
phrase-modify-morale-roll = has { $signed } to its morale tests
phrase-modify-morale-wounds = suffers { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] wound
       *[other] wounds
    } from a failed morale test
phrase-modify-panic-wounds = suffers { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] wound
       *[other] wounds
    } from a failed panic test
phrase-modify-enemy-panic-wounds = deals { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] wound
       *[other] wounds
    } if its target panics
phrase-set-most-panic-wounds = suffers at most { $value } { $value ->
        [one] wound
       *[other] wounds
    } from a failed panic test

phrase-number-misses = the number of misses
phrase-number-unblocked = the number of failed saves
phrase-number-defence-ones = the number of saves that showed a 1
phrase-number-ranks-destroyed = the number of ranks that the attack destroyed
phrase-number-panic-failed = the number of panic tests failed in the attack
phrase-number-panic-passed = the number of panic tests passed in the attack
phrase-number-short = the amount by which the test falls short
phrase-number-units-lost = the number of your combat units destroyed

## Effects

phrase-reroll-morale = rerolls its failed morale tests
phrase-waive-attack-roll = hits with all its attack dice without rolling them
phrase-waive-morale = passes morale tests automatically
phrase-waive-panic = passes panic tests automatically

phrase-forbid-charge-bonus = gains no reroll from charging
phrase-forbid-flank-bonus = gains nothing from attacking a flank
phrase-forbid-rear-bonus = gains nothing from attacking the rear
phrase-forbid-enemy-panic = causes no panic test with its attack
phrase-forbid-spend-weakened = cannot have its Weakened token spent
phrase-forbid-spend-vulnerable = cannot have its Vulnerable token spent
phrase-forbid-spend-panicked = cannot have its Panicked token spent
phrase-forbid-reroll-attack = cannot reroll its attack dice
phrase-forbid-reroll-defence = cannot reroll its saves
phrase-forbid-reroll-morale = cannot reroll its morale tests
phrase-forbid-rout = cannot lose its last wound to a panic test
phrase-forbid-healing = cannot restore wounds
phrase-forbid-objectives = cannot control objectives

phrase-test-morale = takes a morale test
phrase-effect-more-panic-wounds = suffers { $amount } more { $amount ->
        [one] wound
       *[other] wounds
    } from that test
phrase-effect-survive = is not destroyed, and stays with 1 wound left
phrase-effect-destroy-attachment = loses an attachment, and so a wound
phrase-effect-sacrifice = loses this attachment, and so a wound
phrase-until-next-attack = for its next attack this turn
