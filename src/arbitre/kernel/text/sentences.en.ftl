## What a game calls a piece. The gender is `masculine` or `feminine`, where the language has any.

piece-noun = piece
piece-nouns = pieces
piece-gender = none

# For the messages below to use, in a language that has agreement.
sentence-ending = {""}
sentence-the = the { piece-noun }
sentence-than = than

## Joining the parts of a sentence

sentence-full-stop = { $text }.
sentence-comma = { $first }, { $second }
sentence-colon = { $first }: { $second }
sentence-semicolon = { $first }; { $second }
sentence-and = { $first } and { $second }
sentence-and-also = { $first }, and { $second }
sentence-and-then = { $first }, then { $second }
sentence-or = { $first } or { $second }
sentence-or-else = { $first }, or { $second }
sentence-or-option = { $first }; or { $second }
sentence-bracketed = ({ $text })
sentence-either = in any of these cases ({ $text })
sentence-does = { $who } { $what }
# Words that run together, as in “de le > du; que + > qu’”. A plus is any word that begins with a vowel.
sentence-contractions = {""}
sentence-vowels = aeiou

## Who is meant

sentence-it = it
sentence-this-piece = this { piece-noun }
sentence-that-piece = the { piece-noun } in question
sentence-your-piece = your { piece-noun }
sentence-one-of-yours = one of your { piece-nouns }
sentence-one-of-theirs = one of their own { piece-nouns }
sentence-opposing = the opposing { piece-noun }
sentence-chosen = the chosen { piece-noun }
sentence-chosen-before = the { piece-noun } chosen first
sentence-chosen-last = the { piece-noun } chosen last
sentence-each-of-them = each of them
sentence-host = { $who ->
        [none] the whole { piece-noun }
       *[other] the { piece-noun } that { $who } is part of
    }
sentence-side = { $kin ->
        [enemy] the opposing side
        [any] either side
       *[friend] your side
    }
sentence-pieces = { $article ->
        [several] up to { $count }{ sentence-pieces-other }{ sentence-pieces-kin } { piece-nouns }
        [each] each{ sentence-pieces-other }{ sentence-pieces-kin } { piece-noun }
        [no] no{ sentence-pieces-other }{ sentence-pieces-kin } { piece-noun }
       *[one] { $another ->
            [yes] another
           *[no] { $kin ->
                [enemy] an
                [friend] a
               *[any] any
            }
        }{ sentence-pieces-kin } { piece-noun }
    }
sentence-pieces-other = { $another ->
        [yes] {" "}other
       *[no] {""}
    }
sentence-pieces-kin = { $kin ->
        [enemy] {" "}enemy
        [friend] {" "}friendly
       *[any] {""}
    }
sentence-that = that { $what }
sentence-is = is { $what }
sentence-only = { $pieces } (only { $conditions })
sentence-length = { $length }″
sentence-within = within { $length }{ $of ->
        [none] {""}
       *[other] {" "}of { $of }
    }
sentence-in-contact = in contact{ $of ->
        [none] {" "}with it
       *[other] {" "}with { $of }
    }
sentence-is-party = { $negated ->
        [yes] is not { $who }
       *[no] is { $who }
    }
sentence-this-ability = this card
sentence-in-sight = in sight
sentence-kin-of = { $kin ->
        [enemy] is an enemy of { $who }
        [ally] is an ally of { $who }
       *[friend] is on the side of { $who }
    }
sentence-has-fallen = has left the game

## Conditions

sentence-if = if { $clause }
sentence-otherwise = otherwise
sentence-except = except { $moment }
sentence-there-is = there is { $pieces }
sentence-in-state = { $negated ->
        [yes] is not { $state }
       *[no] is { $state }
    }
sentence-has-keyword = { $negated ->
        [yes] does not have the keyword { $names }
       *[no] has the keyword { $names }
    }
sentence-has-ability = { $negated ->
        [yes] does not have the ability { $names }
       *[no] has the ability { $names }
    }
sentence-keyword-name = { $name }
sentence-ability-name = “{ $name }”
sentence-compared = { $left } { $sign ->
        [less] is less than
        [most] is at most
        [unequal] is not
        [least] is at least
        [more] is more than
       *[equal] is
    } { $right }

## Amounts

sentence-dice = { $count ->
        [1] D{ $sides }
       *[other] { $count }D{ $sides }
    }
sentence-divided = { $amount } ÷ { $by } (rounded up)
sentence-where = { $text }, where { $meanings }
sentence-means = { $letter } is { $meaning }
sentence-figure = the { $figure } of { $who }
sentence-counters = { $count } { $counters }
sentence-counter-number = the number of { $counters } that { $who } has
sentence-points = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
phrase-number-roll = the result of the roll
phrase-number-margin = the margin of failure

## What it takes. The mood is `you`, `opponent`, or `may` for what follows “may”.

sentence-uses = { $count ->
        [1] once
        [2] twice
       *[other] up to { $count } times
    } { $per }
sentence-round = round
sentence-per-round = per { sentence-round }
sentence-per-game = per game
sentence-player = { $by ->
        [opponent] your opponent{ $may ->
            [yes] {" "}may
           *[no] {""}
        } { $acts }
       *[none] { $may ->
            [yes] you may { $acts }
           *[no] { $acts }
        }
    }
sentence-spend = spend { $price }
sentence-pick = { $mood ->
        [opponent] chooses
       *[other] choose
    } { $pieces }
sentence-use = use this ability
sentence-apply = apply this effect
sentence-roll-a-die = roll a die
sentence-on-a = on a { $score }{ $score ->
        [6] {""}
       *[other] +
    }, { $text }
sentence-again = you may do so again, as often as you can pay

## What it does

sentence-heals = heals { $amount } { $amount ->
        [one] wound
       *[other] wounds
    }
sentence-wounds = suffers { $amount } { $amount ->
        [one] wound
       *[other] wounds
    }
sentence-destroyed = is removed from play
sentence-cured = is no longer { $state }
sentence-takes-token = becomes { $state }
sentence-immune = cannot become { $states }
sentence-no-cards = keeps its side from playing cards
sentence-gains = { $sense ->
        [less] loses
       *[more] gains
    } { $counters }
sentence-gains-abilities = has the { $count ->
        [one] ability
       *[other] abilities
    } { $names }
sentence-loses-abilities = loses the { $count ->
        [one] ability
       *[other] abilities
    } { $names }
sentence-granted = “{ $name }”{ $turned ->
        [yes] , as its bearer’s player reads it
       *[no] {""}
    }: { $text }
sentence-for-each = { $what } for { $pieces }
sentence-lasting = { $what }{ $count ->
        [one] {""}
       *[other] ,
    } { $time }
sentence-for-rounds = { $rounds ->
        [one] until the end of the { sentence-round }
       *[other] for { $rounds } { sentence-round }s
    }
sentence-for-the-game = for the rest of the game
sentence-draw = you draw { $count ->
        [one] a card
       *[other] { $count } cards
    }
sentence-discard = you discard { $count ->
        [one] a card
       *[other] { $count } cards
    }
sentence-take = you take a card{ $names ->
        [none] {""}
       *[other] {" "}({ $names })
    } from { $piles } into your hand
sentence-pile = { $pile ->
        [deck] your deck
       *[discards] your discards
    }
sentence-detach = this ability is lost
sentence-loses-all-abilities = loses all its abilities but the innate ones
sentence-starts-with = it begins the game with { $counters }
sentence-limited = { $what } ({ $limit } at most)
sentence-and-more = { $what }, { $sense ->
        [less] less { $by }
       *[more] and { $by } more
    }
sentence-retaken = this may be chosen more than once
sentence-later = { $time ->
        [none] later, just once
       *[other] just once { $time }
    }, { $text }
sentence-nothing = nothing happens
sentence-left-to-players = the players apply this rule themselves
sentence-remind = the players apply this themselves: “{ $text }”

## What follows

sentence-passed = on a success, { $text }
sentence-failed = on a failure, { $text }
sentence-roll = roll { $dice }{ $each ->
        [none] {""}
       *[other] {" "}for { $each }
    }
sentence-outcome = on { $span ->
        [open] { $low } or more
        [several] { $low } to { $high }
       *[one] { $low }
    }, { $text }
sentence-choose = { $by ->
        [opponent] your opponent { $may ->
            [yes] may choose
           *[no] chooses
        }
       *[none] { $may ->
            [yes] you may choose
           *[no] choose
        }
    } { $count ->
        [one] one
       *[other] { $count }
    }: { $options }
sentence-repeat = do this { $count ->
        [one] once
        [2] twice
       *[other] a number of times equal to { $count }
    }: { $options }
sentence-then = { $after ->
        [result] whatever the result, { $text }
        [condition] then, in any case, { $text }
        [wait] without waiting for that, { $text }
       *[effect] then { $text }
    }

## For a word that has no phrase of its own

sentence-default-use = as a power ({ $word })
sentence-default-when = when “{ $word }” happens to { $whom }
sentence-default-other = the other { piece-noun }
sentence-default-instead = the usual effect does not happen
sentence-default-if = is { $word }
sentence-default-if-not = is not { $word }
sentence-default-with = with the weapon “{ $name }”
sentence-default-number = the { $word } of { $who }
sentence-default-modify = has { $signed } { $word }
sentence-default-set = counts its { $word } as { $how ->
        [least] at least { $value }
        [most] at most { $value }
       *[exactly] { $value }
    }
sentence-default-reroll = rerolls its { $dice ->
        [ones] 1s
        [successes] successes
       *[failures] failures
    } on { $word } rolls
sentence-default-forbid = cannot { $word }
sentence-default-waive = ignores the rule of { $word }
sentence-default-state = { $word }
sentence-default-action = may take a free { $word } action
sentence-default-counter = { $word }
sentence-default-test = takes a { $word } test
sentence-default-effect = is affected by { $word }{ $amount ->
        [none] {""}
       *[other] {" "}({ $amount })
    }
sentence-default-until = until the end of the { $word }
sentence-default-per = per { $word }

## The manual’s lists

sentence-list-title = The words of abilities
sentence-list-introduction = Each table is headed by the fields that take its words. Those under `do` are fields themselves, and those under `N` are what an amount may count.
sentence-list-meaning = Meaning
sentence-list-other = the other party is { $who }
sentence-list-numbers = it gives { $numbers }
sentence-list-instead = with `instead`, { $text }
sentence-list-printed = it may also be `set`, bounded, or counted in an amount
sentence-list-token = a token, which lasts until it is spent
library-title = Named rules
library-introduction = A profile takes one by its name, as in `abilities = ["NAME"]`. Parameters are shown with their defaults, or with examples.
word-partial = partly applied
word-reminder = reminder
