## What is asked

ask-granted = { $piece } { $must ->
        [yes] must take
       *[no] may take
    } a free action ({ $words }{ $inches ->
        [none] {""}
       *[other] , up to { $inches }″
    }){ $must ->
        [yes] {""}
       *[no] , or pass
    }.{ $target ->
        [none] {""}
       *[other] {" "}An attack or a charge must be on { $target }.
    }
ask-pivot = { AGREE($piece, "Does", "Do") } { $piece } pivot?
ask-pivot-typed = { $piece } may pivot, or pass.
ask-reroll-charge = The charge of { $piece } arrives, but in disorder. Reroll, at the risk of falling short?
ask-reroll-retreat = { $piece } may reroll the retreat die.
reroll-it = Reroll
keep-it = Keep the roll
ask-hold-back = Does { $side } hold a unit in reserve?
ask-hold-back-typed = { $side } may pick a unit to hold in reserve, or pass.
ask-bring-on = Does { $side } bring a unit out of reserve?
ask-bring-on-typed = { $side } may pick a unit to come out of reserve, or pass.
ask-crosses = { AGREE($piece, "Does", "Do") } { $piece } cross { WORD($keyword) } terrain to reach { $target }?
ask-moves-through = { AGREE($piece, "Is", "Are") } { $piece } in { WORD($keyword) } terrain at any point of this move?
ask-near-terrain = { AGREE($piece, "Is", "Are") } { $piece } { $reach ->
        [0] in
       *[other] within { $reach }″ of
    } { WORD($keyword) } terrain?
ask-has-sight = { AGREE($piece, "Does", "Do") } { $piece } have a line of sight to { $target }?
ask-threatens = Could { $piece } { $target ->
        [none] charge any enemy
       *[other] attack or charge { $target }
    } now?

## The log

action-lost = The action of { $piece } ({ WORD($verb) }) does not take place.
order-again = The order given to { $piece } ({ WORD($verb) }) may no longer be possible, and must be given again.
counts-as-six = { $piece } { AGREE($piece, "counts", "count") } as rolling a 6.
charge-rough = { $piece } { AGREE($piece, "charges", "charge") } over rough terrain: { $by }″ less.
charge-fortified = { $piece } { AGREE($piece, "charges", "charge") } over fortified terrain: no reroll for the charge, and { $target } { AGREE($target, "has", "have") } +1 to saves.
dangerous-terrain = { $piece } { AGREE($piece, "has", "have") } been in dangerous terrain: 1 + d3 wounds.
terrain-morale = { $piece } { AGREE($piece, "is", "are") } near { WORD($keyword) } terrain: { SIGNED($by) } to the test.
readied = { $piece } may activate again this round.
held-back = { $piece } { AGREE($piece, "is", "are") } held in reserve.
comes-on = { $piece } { AGREE($piece, "comes", "come") } out of reserve.
no-room-at-edge = { $piece } { AGREE($piece, "finds", "find") } no room at the edge, and { AGREE($piece, "stays", "stay") } in reserve.

## Refusals

must-act = { $piece } must take this action ({ $words }), since it is possible.
marches-straight = { $piece } may not pivot before marching.
retreat-not-forwards = { $piece } { AGREE($piece, "is", "are") } engaged only to the front, and must retreat backwards or sideways.
slowed = Over rough terrain, { $piece } may move { $limit }″ at most.
forbidden-target = An ability keeps { $piece } from attacking { $target } in this way.

## Help

help-shift = Move straight to a point without turning, where an effect allows it.
help-pivot = Turn on the spot, where an effect allows it.

## Words

word-pivot = pivot
word-heading = heading
word-monster = monster
word-blocks-sight = blocks sight
word-dangerous = dangerous
word-fortified = fortified
word-hindering = hindering
word-horrific = horrific
word-inspiring = inspiring
word-rough = rough
word-acts = before an action
word-acted = after an action
word-charge-declared = when a charge is declared on it
word-charge-rolled = after its charge dice
word-retreat-rolled = after its retreat die
word-disengages = on leaving an enemy
word-action = one action
word-engagers = enemies in contact
word-die = the die
word-readied = activates again
word-charge-fails = on a failed charge
word-gains-token = on gaining a token
word-panic-failed = panic tests failed
word-panic-passed = panic tests passed
word-disorder = disorderly charge on
word-opening-manoeuvre = opening manoeuvre
word-opening-retreat = opening retreat
word-all-hindering = all terrain hinders
word-always-dangerous = dangerous moves
word-own-edge = entry at its own edge
word-flank-edge = entry at a flank edge

## The army editor’s forms

field-charges = can charge (war machine)
field-ready = loses its activation token
field-perform = takes a free action
field-against = which must target
field-inches = its length, in inches
field-must = it is compulsory
field-options-retreat-none = as the edition has it
