ask-corrections = { $side } applies { $ability } by hand. Make the corrections that it needs, then carry on.
ask-corrections-typed = { $side } applies { $ability } by hand, with corrections, then passes.
nothing-by-hand = The referee applies all of { $ability }. To apply it yourselves, first make it a reminder.
by-hand-unknown = That is neither a card in your hand nor an ability of that piece.
by-hand-unknown-typed = “{ $word }” is not in your hand. For a piece’s ability, name the piece after it.
reminder-already = { $on ->
    [yes] { $ability } is a reminder already.
   *[no] The referee applies { $ability } already.
}
effect-off-table = { $piece } { AGREE($piece, "is", "are") } not on the table.

help-by-hand = Play now a card, or a piece’s ability, that the players have to apply.
help-override-reminder = Leave a rule or a card to the players, or give it back to the referee.
help-override-effect = Give a piece hits, a test or a bonus.
help-override-cards = Have a side draw, discard, take back from its discards or search its deck.
help-override-instead = Skip what usually follows a trigger, as for a card that replaces or cancels it.

word-slot-trigger = TRIGGER
word-slot-ability = ABILITY
word-slot-owner = PIECE
word-slot-amount = N
word-correction = Correction

## Likely corrections, and the phrases that call for each: see docs/translating.md.

correction-wounds = Suffers { $amount ->
    [one] 1 wound
   *[other] { $amount } wounds
}
cue-wounds = suffer … # wound, take # wound, deal … # wound, inflict # wound, suffer … wounds, lose # life
correction-heal = Recovers { $amount ->
    [one] 1 wound
   *[other] { $amount } wounds
}
cue-heal = restore … #, heal … #, recover … # wound, restore, heal
correction-state = Becomes { WORD($word) }
cue-state = { WORD($word) }
correction-cure = Is no longer { WORD($word) }
cue-cure = remove … token, no longer
correction-action = Free action: { WORD($word) }
cue-action = perform … { WORD($word) } action, make … { WORD($word) }, free { WORD($word) }
correction-instead = What it replaces or cancels does not happen
cue-instead = replace, cancel, instead
correction-points = { SIGNED($amount) } to the score
cue-points = # victory point
correction-draw = Draws { $amount ->
    [one] a card
   *[other] { $amount } cards
}
cue-draw = draw # … card, draw … card
correction-discard = Discards { $amount ->
    [one] a card
   *[other] { $amount } cards
}
cue-discard = discard # … card, discard a card
correction-recover = Takes a card back from the discards
cue-recover = discard pile, from the discards
correction-search = Takes a card from the deck
cue-search = search … deck
