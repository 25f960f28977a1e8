bound = { $how ->
        [least] at least{" "}
        [most] at most{" "}
       *[exactly] {""}
    }
value-dice = { $value } { $value ->
        [one] die
       *[other] dice
    }

## Triggers

phrase-when-new-round = as a round begins
phrase-when-is-declared = when a charge is declared against { $whom }
phrase-when-charges = when { $who } charges home
phrase-when-is-charged = when { $who } is charged
phrase-when-fights = when { $who } begins a fight
phrase-when-outfought = when { $who } is about to lose a fight
phrase-when-wins = when { $who } wins a fight
phrase-when-loses = when { $who } loses a fight
phrase-when-saves = when a save that { $who } gives discounts hits
phrase-when-loses-model = each time { $who } loses a model
phrase-when-falls = when { $who } is about to be removed
phrase-when-tests = when { $who } is about to test its Courage
phrase-when-fails = when { $who } fails a Courage test
phrase-when-tests-terror = when { $who } is about to take a Terror test
phrase-when-fails-terror = when { $who } fails a Terror test
phrase-other-is-declared = the charger
phrase-other-charges = the charged formation
phrase-other-is-charged = the charger
phrase-other-fights = its foe
phrase-other-tests = the cause of the test
phrase-other-fails = the cause of the test
phrase-instead-is-declared = the charge stalls
phrase-instead-outfought = the fight is won instead
phrase-instead-falls = { $who } stays in play
phrase-instead-tests = the test is passed without a roll
phrase-instead-fails = the test counts as passed
phrase-number-saved = the number of hits discounted

## Conditions

phrase-if-charging = has charged this round
phrase-if-not-charging = has not charged this round
phrase-if-charged = has been charged this round
phrase-if-not-charged = has not been charged this round
phrase-if-engaged = is in contact with an enemy
phrase-if-not-engaged = is in contact with no enemy
phrase-if-touching-owner = is in contact with the one that has this ability
phrase-if-not-touching-owner = is not in contact with the one that has this ability
phrase-if-charged-by-owner = has been charged by the one that has this ability
phrase-if-not-charged-by-owner = has not been charged by the one that has this ability
phrase-if-in-owners-fight = is in the same fight
phrase-if-not-in-owners-fight = is not in the same fight
phrase-if-half-strength = is down to half its models
phrase-if-not-half-strength = has more than half its models
phrase-if-depleted = has a depleted company
phrase-if-not-depleted = has only full companies
phrase-if-infantry = is infantry
phrase-if-not-infantry = is not infantry
phrase-if-cavalry = is cavalry
phrase-if-not-cavalry = is not cavalry
phrase-if-monster = is a monster
phrase-if-not-monster = is not a monster
phrase-if-flying = flies
phrase-if-not-flying = does not fly
phrase-during-in-melee = in melee
phrase-during-against-infantry = against infantry
phrase-during-against-cavalry = against cavalry
phrase-during-against-monster = against a monster
phrase-during-to-front = against its foe’s front
phrase-during-to-flank = against its foe’s flank
phrase-during-to-rear = against its foe’s rear
phrase-during-from-front = against a foe to its front
phrase-during-from-flank = against a foe on its flank
phrase-during-from-rear = against a foe to its rear
phrase-during-blasted = against spells
phrase-during-terror = in a Terror test
phrase-during-double = in a test to move at the double
phrase-during-panic = after losing a fight
phrase-during-rally = in a test to rally
phrase-state-disordered = disordered
phrase-number-companies = the number of companies that { $who } has
phrase-number-models = the number of models that { $who } has
phrase-number-lost = the number of models that { $who } has lost
phrase-number-missing = the number of models that { $who } lacks to fill its last company
phrase-number-own-courage = the printed Courage of { $who }
phrase-number-own-fight = the printed Fight of { $who }

## Charges and blows

phrase-modify-charge = charges { $by }″ { $sense ->
        [less] less far
       *[more] farther
    }
phrase-set-charge = charges { $how ->
        [least] at least D6 + { $value }″
        [most] at most D6 + { $value }″
       *[exactly] D6 + { $value }″
    }
phrase-modify-unstoppable = needs { $by } { $sense ->
        [less] less
       *[more] more
    } for an unstoppable charge
phrase-set-unstoppable = makes an unstoppable charge on a { $value } or more{ $how ->
        [least] {" "}at best
       *[other] {""}
    }
phrase-reroll-charge = may reroll its charge die
phrase-forbid-charge = cannot charge
phrase-forbid-being-charged = cannot be charged
phrase-modify-dice = rolls { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    } for each company
phrase-modify-support = gets { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    } from each supporting company
phrase-set-support = gets { bound }{ value-dice } from each supporting company
phrase-modify-charge-bonus = gains { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    } a company for charging
phrase-set-charge-bonus = gains { bound }{ value-dice } a company for charging
phrase-modify-speed = strikes { $by } { $by ->
        [one] step
       *[other] steps
    } { $sense ->
        [less] later
       *[more] earlier
    } in the order of blows
phrase-set-speed = strikes { $how ->
        [least] no later than
        [most] no earlier than
       *[exactly] at the same time as
    } { $value ->
        [1] infantry
        [2] cavalry
        [3] monsters
       *[other] those of speed { $value }
    }
phrase-forbid-charge-bonus = gains no dice for charging
phrase-forbid-heroes-fight = neither lends nor borrows a hero’s Fight
phrase-forbid-striking = strikes no ordinary blows

## Wounds

phrase-modify-to-hit = has { $signed } on its rolls to wound
phrase-modify-hit-on = needs { $by } { $sense ->
        [less] less
       *[more] more
    } for a sure hit
phrase-set-hit-on = always wounds on a { $value } or more
phrase-modify-rerolls = { $sense ->
        [less] rerolls { $by } fewer of
       *[more] rerolls up to { $by } of
    } its failed rolls to wound
phrase-modify-follow-up = keeps making { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] attack
       *[other] attacks
    } for every hit that it scores
phrase-modify-save = has a save of 7 { $signed }
phrase-set-save = discounts each hit on a { $value } or more
phrase-modify-wound-table = moves { $signed } along the monsters’ wound tables
phrase-set-wound-table = { $value ->
        [0] dies like any model
        [1] takes wound counters until a roll on its table totals 6
        [2] takes wound counters until a roll on its table totals 15 (a natural 6 that adds one is rolled again)
       *[other] uses the monsters’ wound table { $value }
    }
phrase-modify-monster = imposes { $signed } on rolls on its wound table
phrase-reroll-hit = rerolls { $dice ->
        [ones] its 1s to wound
       *[other] its failed rolls to wound
    }
phrase-forbid-shield = gains nothing from shields
phrase-modify-shield = has { $signed } to the Defence that shields give
phrase-set-shield = has shields worth { bound }{ $value } Defence
phrase-waive-armour = wounds against Courage rather than Defence
phrase-waive-resilience = causes a loss with each hit regardless of Resilience
phrase-waive-remnant = fights on to its last model
phrase-effect-blast = suffers { $amount } { $amount ->
        [one] roll
       *[other] rolls
    } to wound at Strength { $strength ->
        [none] 3
       *[other] { $strength }
    }
phrase-effect-hits = suffers { $amount } automatic { $amount ->
        [one] hit
       *[other] hits
    }
phrase-effect-slay = is slain

## Courage

phrase-test-courage = takes a Courage test
phrase-test-terror = takes a Terror test
phrase-modify-leadership = has { $signed } on the Courage that it borrows
phrase-set-leadership = { $how ->
        [most] borrows a Courage of { $value } at most
       *[other] uses a Courage of { $value } if that is higher than its own
    }
phrase-modify-test-dice = rolls { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    } for Courage tests
phrase-set-test-dice = takes Courage tests on { bound }{ value-dice }
phrase-modify-dropped = { $sense ->
        [less] keeps
       *[more] discards
    } { $by ->
        [one] the highest die
       *[other] the { $by } highest dice
    } of its Courage tests
phrase-modify-test = has { $signed } on its Courage tests
phrase-modify-steadfast = needs { $by } { $sense ->
        [less] less
       *[more] more
    } on the panic die to stand steady
phrase-set-steadfast = stands steady on a panic die of { $value } or more{ $how ->
        [least] {" "}at best
       *[other] {""}
    }
phrase-reroll-courage = rerolls the Courage tests that it { $dice ->
        [successes] passes
       *[other] fails
    }
phrase-reroll-panic = may reroll its panic die
phrase-forbid-heroes-courage = cannot use a hero’s Courage
phrase-forbid-passing = fails its Courage tests without a roll
phrase-waive-courage-test = passes its Courage tests without a roll
phrase-waive-panic = stands steady without a panic die
