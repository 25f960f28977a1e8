ask-occasion = { $side } may use an order or play a card, or pass ({ $piece ->
        [none] { WORD($when) }
       *[other] { $piece }: { WORD($when) }
    }).
ask-pick = { $side } picks the target of the effect.
help-pick = Choose the piece that an effect falls on.

card-played = { $side } plays { $card }.
token-placed = { $piece } takes the token “{ WORD($state) }”.
effect-given = { $piece } is under the effect of { $ability }.
effect-figure = { $piece }: { SIGNED($by) } { WORD($figure) }.
immune = { $piece } cannot become { WORD($state) }.

reaction-target = { $ability } needs one of these targets: { $pieces }.
reaction-unknown = “{ $word }” cannot be used now. What can: { $known }.
card-not-in-hand = “{ $word }” is not in your hand.
card-not-now = { $card } cannot be played now.
ability-no-other-party = the trigger “{ $when }” has no other party

ability-other-if = if the other party: { $words }
ability-optional = optional
ability-chance = on a { $value }+
ability-instead = replaces the usual effect
ability-targets = up to { $value } targets
ability-target-if = if the target: { $words }
ability-target-has = if the target has “{ $words }”
ability-around = measured from { $words }
ability-reroll = rerolls failures: { $words }
ability-forbid = forbids: { $words }
ability-draw = draws { $value }
ability-times = × { $words }
ability-plus = + { $words }
ability-until = lasts for: { $words }

word-ability = an ability
word-cards = cards
word-pick = pick
