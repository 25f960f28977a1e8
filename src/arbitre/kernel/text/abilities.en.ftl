ask-occasion = Does { $side } use an order or play a card? ({ $piece ->
        [none] { $subject }
       *[other] { $piece }
    }: { $when ->
        [activation] on activating
        [attacks] on attacking
       *[other] { WORD($when) }
    })
ask-occasion-typed = { $side } may use an order or play a card, or pass ({ $piece ->
        [none] { $subject }: { WORD($when) }
       *[other] { $piece }: { WORD($when) }
    }).
side-name = { $side }
ask-pick = Who is the target of { $ability }?
help-pick = Choose the piece that an effect falls on.

card-played = { $side } plays { $card }.
card-discarded = { $side } discards { $card }.
took-from-discards = { $side } takes { $card } back from the discards.
took-from-deck = { $side } takes { $card } from the deck.
took-from-deck-unseen = { $side } takes a card from the deck.
ask-take-card = Which card does { $side } take?
ask-discard-card = Which card does { $side } discard?
card-in-pile = { $card }{ $pile ->
        [deck] , from the deck
        [discards] , from the discards
       *[hand] {""}
    }
ability-cancelled = { $ability } is cancelled.
token-placed = { $piece } { AGREE($piece, "takes", "take") } the token “{ WORD($state) }”.
effect-given = { $piece } { AGREE($piece, "is", "are") } under the effect of { $ability }.
effect-figure = { $piece }: { SIGNED($by) } { WORD($figure) }.
effect-switch = { $piece }: { WORD($figure) }.
immune = { $piece } cannot become { WORD($state) }.

reaction-target = { $ability } needs one of these targets: { $pieces }.
reaction-unknown = That cannot be used now.
reaction-unknown-typed = “{ $word }” cannot be used now. What can: { $known }.
card-not-in-hand = That card is not in your hand.
card-not-in-hand-typed = “{ $word }” is not in your hand.
card-not-now = { $card } cannot be played now.
ability-no-other-party = “{ $when }” involves no other party

word-ability = an ability
word-cards = cards
word-pick = pick

counter-changed = { $piece ->
    [none] { $side }
   *[other] { $piece }
}: { SIGNED($by) } { WORD($counter) }, which makes { $now }.
figure-set = { $piece }: { WORD($figure) } is { $how ->
    [least] at least
    [most] at most
   *[set] now
} { $value }.
side-ability-triggered = { $side }: { $ability } takes effect.
chain-cut = { $limit } abilities have set each other off: the chain stops there.
ask-roll-for-ability = { $side } rolls { $dice }d{ $sides } for { $ability }{ $need ->
        [none] {""}
       *[other] , needing { $need }+
    }.
rolled-sum-for-ability = { $side } rolls { $dice }d{ $sides } for { $ability }: { $faces ->
        [none] { $total }
       *[other] { $dice ->
            [1] { $total }
           *[other] { $faces } → { $total }
        }
    }.
rolled-pool-for-ability = { $side } rolls { $dice }d{ $sides } for { $ability }, needing { $need }+{ $faces ->
        [none] {""}
       *[other] : { $faces }
    }.
ability-score = { $ability } scores { $score }{ $bonus ->
        [0] {""}
       *[other] {" "}({ SIGNED($bonus) } to the roll)
    }{ $idle ->
        [yes] , and comes to nothing
       *[no] {""}
    }.
ability-idle = { $ability } comes to nothing.
ask-choose = What does { $side } choose for { $ability }?
ask-apply = Does { $side } apply this effect of { $ability }?
ask-apply-typed = { $side } may apply this effect of { $ability }, or pass.
help-choose = Take one of an ability’s options, by its number.
power-invoked = { $piece } { AGREE($piece, "uses", "use") } { $ability }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }.
power-exhausted = { $piece } cannot use { $ability } again for now.
power-unaffordable = { $piece } cannot pay for { $ability }, which costs { $cost }.
counter-amount = { $amount } { WORD($counter) }
power-sight = { $piece } must see the target of { $ability }.

## Faults in a file

ability-use-first = “use” belongs at the top of an ability, not among its “clauses”
amount-unreadable = “{ $amount }” is not an amount; write it as in “2”, “d6 + 4” or “2 * ranks”
amount-no-dice = no die can be rolled for “{ $amount }” here
condition-empty = this condition says nothing
effect-list = “{ $field }” takes a list of these words: { $known }
effect-value = “{ $field }” takes { $amount ->
    [yes] an amount
   *[no] true or false
}
ends-at-once = this effect would end with the round before it could matter; give it “rounds = 2”
figure-is-own = only a piece’s own standing ability can change “{ $word }”
never-applies = “{ $condition }” never holds when “{ $word }” comes into play, so it would change nothing
never-holds = its conditions are never met when “{ $word }” comes into play, so it would do nothing
no-power-in-state = a piece that is { WORD($state) } cannot use a power
not-in-a-branch = “{ $field }” belongs to a whole clause, not to one that follows from another
not-in-this-game = this game has no use for “{ $field }”
only-in-if = “{ $word }” describes the moment and not a piece, so it goes in “if”
outcomes-need-scores = each of the “outcomes” needs its own “from”, the lowest roll that gives it
owner-lacks = “{ $word }” would do nothing for this piece: it needs { WORD($needs) }
rule-circle = the rule “{ $rule }” grants itself, or grants rules too many levels deep
side-has-no-power = only a piece has powers; give a side’s ability a “when”, with “optional = true”
unknown-rule = no rule is called “{ $word }”; known: { $known }
unknown-rule-near = no rule is called “{ $word }”; did you mean “{ $nearest }”?
