# Charges, blows, wounds and courage. `$ability` may be several abilities, or none.

because = { $ability ->
        [none] {""}
       *[other] {" "}({ $ability })
    }
dice-count = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
hits-count = { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }

## Dice

figure-changed = { $figure ->
        [charge] { $piece } { AGREE($piece, "adds", "add") } { $value }″ to the die rather than { $printed }″
        [unstoppable] The charge of { $piece } is unstoppable on a { $value } or more
        [steadfast] { $piece } { AGREE($piece, "stands", "stand") } steady on a { $value } or more
        [test-dice] { $piece } { AGREE($piece, "tests", "test") } on { $value }d6
        [dropped] { $piece } { AGREE($piece, "discards", "discard") } { $value ->
            [one] the highest die
           *[other] the { $value } highest dice
        }
        [support] Each supporting company of { $piece } adds { $value ->
            [one] 1 die
           *[other] { $value } dice
        }
       *[other] { $piece } { AGREE($piece, "has", "have") } { WORD($figure) } { $value } rather than { $printed }
    }{ because }.
ask-reroll = { $side } has rolled a { $result } for { WORD($purpose) }. Reroll it{ because }?
reroll-taken = { $side } rerolls the { $result }{ because }.
rerolls = { $piece } { AGREE($piece, "rolls", "roll") } again{ because }.
rerolls-ones = { $piece } { AGREE($piece, "rerolls", "reroll") } { $dice ->
        [one] a 1
       *[other] the { $dice } dice that show a 1
    }{ because }.
rerolls-misses = { $piece } { AGREE($piece, "rerolls", "reroll") } { $dice ->
        [one] 1 miss
       *[other] { $dice } misses
    }{ because }.
help-reroll = Throw again the die that has just been rolled.

## Charges

charge-stalls = The charge of { $piece } stalls{ $die ->
        [none] {""}
       *[other] {" "}on a { $die }
    }, and the formation stays put.
charge-forbidden = { $piece } may not charge{ because }.
being-charged-forbidden = { $target } may not be charged{ because }.
terror = { $piece } must overcome { AGREE($piece, "its", "their") } terror{ $role ->
        [charger] {" "}to charge { $other }
        [charged] {" "}as { $other } { AGREE($other, "charges", "charge") }
       *[none] {""}
    }.
terror-stands = { $piece } { AGREE($piece, "has", "have") } already { $passed ->
        [yes] overcome
       *[no] given way to
    } { AGREE($piece, "its", "their") } terror this round.

## Blows

strikes = { $command ->
        [yes] The command company of { $piece } strikes { $target }: { $models ->
            [one] 1 model
           *[other] { $models } models
        }
       *[no] { $piece } { AGREE($piece, "strikes", "strike") } { $target }: { $models ->
            [one] 1 model
           *[other] { $models } models
        } in { companies-count } in contact
    }, Attacks { $attacks }{ $whole ->
        [yes] {" "}for a full company
       *[no] {""}
    }.
bonus = { $why ->
        [met-by-pikes] Pikes cancel the bonuses of the charge
        [no-charge-bonus] The charge brings no dice
        [abilities] { SIGNED($by) } for each company
       *[other] { SIGNED($by) } for each company: { $why ->
            [charging] a charge
            [unstoppable] an unstoppable charge
            [riding-down] cavalry charging infantry
            [pikes] pikes against cavalry
            [better-fight] the higher Fight
            [against-flank] striking the flank
            [against-rear] striking the rear
            [charged-in-flank] charged in the flank
           *[charged-in-rear] charged in the rear
        }
    }{ because }.
attack-dice = { $each ->
        [0] The supporting companies add { dice-count }
       *[other] Dice: { $each } in contact, { SIGNED($support) } in support = { $dice }
    }.
strikes-with = { $piece } { AGREE($piece, "strikes", "strike") } with the { $speed ->
        [3] monsters
        [2] cavalry
       *[1] infantry
    }{ because }.
strikes-again = { $piece } { AGREE($piece, "has", "have") } won a heroic fight, and { AGREE($piece, "strikes", "strike") } once more.
fight-won = { $side } wins the fight, with { $rival ->
        [one] 1 kill
       *[other] { $rival } kills
    } to { $own }.
fight-drawn = The fight is drawn, with { $lost ->
        [0] no kill on either side
        [one] 1 kill each
       *[other] { $lost } kills each
    }.
fight-turned = { $side } wins the fight after all.

## Wounds

to-wound = Defence { $defence } − Strength { $strength }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) }
    } = { SIGNED($margin) }: { $need ->
        [none] no wound is possible
       *[other] { $need }+ to wound{ $again ->
            [none] {""}
           *[other] , and then { $again }+
        }
    }{ because }.
fortified = { $piece } { AGREE($piece, "holds", "hold") } defensible terrain: { SIGNED($by) } Defence.
command-rolls = The command company of { $piece } rolls { dice-count } apart.
strikes-courage = Armour is of no use to { $piece }, whose Courage stands for Defence{ because }.
follows-up = The hits of { $piece } earn { dice-count } more{ because }.
blast = { $ability } strikes { $piece } with { dice-count }, at Strength { $strength }.
automatic-hits = { $ability } deals { hits-count } to { $piece }.
may-save = { $piece } { AGREE($piece, "discounts", "discount") } each hit on a { $need }+{ because }.
saved = { $piece } { AGREE($piece, "discounts", "discount") } { $count ->
        [0] no hit
        [one] 1 hit
       *[other] { $count } hits
    }, and { AGREE($piece, "takes", "take") } { $left }.
piercing = Each hit on { $piece } is a whole loss, and counts as { $by }{ because }.
hero-hit = { $piece } takes { hits-count } against Resilience { $resilience }, and { $slain ->
        [yes] is struck down
       *[no] stays standing
    }.
holds-out = { $piece } { AGREE($piece, "is", "are") } down to half a company, and { AGREE($piece, "fights", "fight") } on{ because }.
spared = { $piece } { AGREE($piece, "does", "do") } not fall after all.
monster-sum = { $piece }: { $die } on the die { SIGNED($counters) } for counters{ $shift ->
        [0] {""}
       *[other] {" "}{ SIGNED($shift) }{ because }
    } = { $total }
monster-hurt = { monster-sum }, { $gained ->
        [0] no effect
        [one] one counter
        [2] two counters
       *[other] three counters
    }.
monster-slain = { monster-sum }, slain.
monster-again = The 6 earns another roll against { $piece }.

## Courage

courage-test = { $piece }: { $dice } + Courage { $courage }{ $bonus ->
        [0] {""}
       *[other] {" "}{ SIGNED($bonus) }{ because }
    } = { $total }, { $short ->
        [0] which passes
       *[other] { $short } short of 10
    }.
led = { $piece } { AGREE($piece, "borrows", "borrow") } a Courage of { $courage }{ because }.
own-courage = { $piece } must rely on { AGREE($piece, "its", "their") } own Courage{ because }.
passes-unrolled = { $piece } { AGREE($piece, "passes", "pass") } the test without a roll{ because }.
fails-unrolled = { $piece } { AGREE($piece, "fails", "fail") } the test without a roll{ because }.
passes-after-all = { $piece } { AGREE($piece, "passes", "pass") } the test after all.
steady = { $piece } { AGREE($piece, "stands", "stand") } steady{ because }.

## Words

word-save = save
word-leadership = borrowed Courage
word-support = dice in support
word-charge-bonus = dice for charging
word-speed = order of blows
word-unstoppable = score for an unstoppable charge
word-steadfast = score to stand steady
word-test-dice = dice for tests
word-dropped = dice discarded
word-test = tests
word-to-hit = rolls to wound
word-hit-on = score that always wounds
word-follow-up = attacks for each hit
word-wound-table = wound table
word-terror = Terror

field-company-attacks = dice of a full company
field-shield-bonus = Defence added by shields
field-wound-table = monster’s wound table
field-options-flank = dice against a flank
field-options-rear = dice against the rear
