## What is asked

ask-activate = Which unit does { $side } activate?
ask-action = What { AGREE($piece, "does", "do") } { $piece } do?
ask-action-typed = { $piece } { AGREE($piece, "acts", "act") } ({ $words }), or { AGREE($piece, "forgoes", "forgo") } the action with “end”.
ask-free-action = { $piece } may take a free action: { $words }.
ask-free-action-typed = { $piece } may take a free action ({ $words }), or pass.
ask-cavalry = { $piece } may { WORD($verb) } for free before acting.
ask-cavalry-typed = { $piece } may { WORD($verb) } for free before its action. Pass, or give any other order, to go straight to that action.
ask-has-room = { AGREE($piece, "Has", "Have") } { $piece } a place to retreat to within { $reach }″?
ask-retreat = Where { AGREE($piece, "does", "do") } { $piece } retreat to, within { $limit }″?
ask-claim = Which zone does { $piece } claim?
ask-claim-typed = { $piece } claims an empty zone ({ $words }), or forgoes that with “end”.
ask-place-token = Which token does { $side } place on { $piece }?
ask-remove-token = Which token does { $side } take off { $piece }?
ask-spend = Does { $side } spend the token “{ WORD($state) }” of { $piece }, to have that roll made again?
ask-spend-typed = { $side } may spend the token “{ WORD($state) }” of { $piece } to have that roll made again, or pass.
ask-discard = Does { $side } discard a card before drawing?
ask-discard-typed = { $side } may discard a card before drawing, or pass.
ask-in-sight = Which units { AGREE($piece, "does", "do") } { $piece } see out of { AGREE($piece, "its", "their") } front arc?
ask-covers = Which unit has objective { $objective } wholly under its tray?
ask-difficult = { AGREE($piece, "Does", "Do") } { $piece } cross difficult terrain to reach { $target }?
ask-lands = { $piece } { AGREE($piece, "charges", "charge") } { $reach }″. On which side of { $target } does the charge land, or does it fall short?

## The log

round-begins = Round { $round } of { $rounds }. { $side } is first player.
upkeep-begins = Upkeep.
passes = { $side } has no unit left to activate, and passes.
forgoes = { $piece } { AGREE($piece, "forgoes", "forgo") } { AGREE($piece, "its", "their") } action.
acts-freely = { $piece } { AGREE($piece, "takes", "take") } a free action.
moves = { $piece } { moving }{ how-far }.
moves-typed = { $piece } { moving }{ how-far }{ where-to }.
moving = { $verb ->
        [manoeuvre] { AGREE($piece, "manoeuvres", "manoeuvre") }
        [march] { AGREE($piece, "marches", "march") }
        [retreat] { AGREE($piece, "retreats", "retreat") }
        [pivot] { AGREE($piece, "pivots", "pivot") }
       *[shift] { AGREE($piece, "shifts", "shift") }
    }
how-far = { $distance ->
        [0] {" "}on the spot
        [none] {""}
       *[other] {" "}{ $distance }″
    }
where-to = { $to ->
        [none] {""}
       *[other] {" "}to { $to }, facing { $facing }°
    }
cannot-retreat = { $piece } { AGREE($piece, "has", "have") } nowhere to go, and { AGREE($piece, "stays", "stay") }.
charges = { $piece } { AGREE($piece, "charges", "charge") } { $target }{ $distance ->
        [none] {""}
       *[other] , with { $distance }″ to cover
    }.
charge-difficult = { $piece } { AGREE($piece, "charges", "charge") } over difficult terrain: two dice, and the lower counts.
charge-reach = { $piece } { AGREE($piece, "charges", "charge") } { $speed } + { $die } = { $reach }″.
lands = { $piece } { AGREE($piece, "reaches", "reach") } { $target } { from-arc }.
from-arc = in the { WORD($arc) }
lands-typed = { $piece } { AGREE($piece, "reaches", "reach") } the { WORD($arc) } of { $target }, and { AGREE($piece, "aligns", "align") }{ where-to }.
falls-short = The charge falls short: { $piece } { AGREE($piece, "moves", "move") }{ how-far }.
falls-short-typed = The charge falls short: { $piece } { AGREE($piece, "moves", "move") }{ how-far }{ where-to }.
disorderly = The charge of { $piece } is disorderly: no reroll, and { $side } plays no card in this action.
attacks = { $piece } { $shot ->
        [yes] { AGREE($piece, "shoots", "shoot") } at
       *[no] { AGREE($piece, "attacks", "attack") }
    } the { WORD($arc) } of { $target }{ $weapon ->
        [none] {""}
       *[other] , with { $weapon }
    }.
in-cover = { $piece } { AGREE($piece, "is", "are") } in cover: { SIGNED($by) } to hit.
attack-figures = { $piece } { AGREE($piece, "has", "have") } { $ranks ->
        [one] 1 rank
       *[other] { $ranks } ranks
    }: { dice-count }, hitting on { $score }+{ with-modifier }.
with-modifier = { $by ->
        [0] {""}
       *[other] {" "}at { SIGNED($by) }
    }
dice-count = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
hits-counted = Successes: { $successes }. Hits: { $hits }{ $unsaved ->
        [0] {""}
       *[other] , { $unsaved } of them with no save
    }.
save-figures = { $piece } { AGREE($piece, "saves", "save") } on { $score }+{ with-modifier }.
no-save = { $piece } { AGREE($piece, "gets", "get") } no save.
panic-tested = { $piece } { $passed ->
        [yes] { AGREE($piece, "holds", "hold") }
       *[no] { AGREE($piece, "panics", "panic") }
    }: { $roll }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } = { $total }
    } against Morale { $morale }.
token-spent = { $side } spends the token “{ WORD($state) }” of { $piece }.
token-removed = { $piece } { AGREE($piece, "loses", "lose") } the token “{ WORD($state) }”.
claims = { $piece } claims the zone “{ WORD($zone) }”{ zone-aimed }.
borrows = { $piece } takes the effect of the zone “{ WORD($zone) }”{ zone-aimed }.
zone-aimed = { $target ->
        [none] {""}
       *[other] , on { $target }
    }
board-full = The board is full: { $piece } counts as activated.
discards = { $side } discards { $card }.
unit-scored = { $side } scores { $points } for destroying { $piece }, and has { $total }.
objective-scored = { $piece } { AGREE($piece, "holds", "hold") } objective { $objective }: { $side } scores { $points }, and has { $total }.
objective-contested = Objective { $objective } scores nothing: { $other } { AGREE($other, "engages", "engage") } { $piece } with more ranks.
tally = { $side }: victory points { $points }, army points left { $army }.

## Refusals

cannot-pass = { $side } may not pass, with units still to activate: { $pieces }.
cannot-activate = { $piece } { $why ->
        [enemy] { AGREE($piece, "is", "are") } the opponent’s
        [activated] { AGREE($piece, "has", "have") } already been activated this round
        [forbidden] may not be activated just now
       *[absent] { AGREE($piece, "is", "are") } not in play
    }. Still to activate: { $pieces }.
engaged = { $piece } { AGREE($piece, "is", "are") } engaged with { $pieces }, and may only attack, retreat or do nothing.
not-engaged = { $piece } { AGREE($piece, "is", "are") } not engaged, so there is nothing to retreat from.
nobody-to-attack = { $piece } { AGREE($piece, "is", "are") } not engaged and { AGREE($piece, "has", "have") } no ranged weapon. Charge to get into contact.
forbidden = { $piece } may not { WORD($verb) }.
distance-needed = Show where { $piece } { AGREE($piece, "goes", "go") }, within { $limit }″.
distance-needed-typed = Say how far { $piece } { AGREE($piece, "goes", "go") }, from 0 to { $limit }″.
too-far = { $distance }″ is more than the { $limit }″ that { $piece } may move, with a Speed of { $speed }.
retreat-backwards = { $piece } { AGREE($piece, "is", "are") } engaged only to the front, and must retreat straight back.
no-retreat = { $piece } { AGREE($piece, "has", "have") } no place to retreat to within { $limit }″.
must-retreat = { $piece } { AGREE($piece, "has", "have") } room to retreat, and so must.
only-quarry = { $piece } may use this action only against { $target }.
charge-too-far = { $piece } { AGREE($piece, "has", "have") } { $distance }″ to cover to reach { $target }, and { AGREE($piece, "charges", "charge") } { $speed } + 6 = { $reach }″ at best.
not-in-contact = { $piece } { AGREE($piece, "is", "are") } not engaged with { $target }, but with { $pieces }.
shift-several = { $piece } may not shift while engaged with several enemies: { $pieces }.
shift-unaligned = { $piece } must align fully or by half on { $target }.
shift-unaligned-typed = { $piece } must align fully or by half on { $target }, with the centre at one of: { $places }.
shift-one-point = A shift goes straight to one point.
out-of-shot = { $target } { AGREE($target, "is", "are") } { $distance }″ away, and the range is { $range }″.
out-of-sight = { $piece } { AGREE($piece, "does", "do") } not see { $target } out of { AGREE($piece, "its", "their") } front arc.
charge-out-of-sight = { $piece } { AGREE($piece, "does", "do") } not see { $target } out of { AGREE($piece, "its", "their") } front arc, and must see the target before pivoting to charge.
not-an-enemy = { $piece } { AGREE($piece, "is", "are") } not an enemy on the table.
wrong-token = The token for this roll is “{ WORD($state) }”.
zone-taken = { $piece } is on the zone “{ WORD($zone) }”. Still empty: { $words }.
zone-target = The zone “{ WORD($zone) }” { $pieces ->
        [none] takes no target here
       *[other] may be used on: { $pieces }
    }.
never-fights = { $piece } is a non-combat unit, and is never on the table.

## Files

weapon-twice = the id “{ $id }” is taken: each attack needs its own, other than “melee” and “ranged”
nothing-to-measure = a non-combat unit is not on the table, so “{ $id }” can have no range, aura or sight
no-hosts = units do not start inside others in this game; list a leader in the profile’s “attachments”
no-combat-unit = a side needs at least one combat unit
deck-too-large = this deck has { $count } cards, and the option “deck” allows { $limit }
word-needs-troops = to be a combat unit
word-needs-adviser = to be a non-combat unit, since no other claims a zone
word-needs-charger = to be able to charge, which no war machine or non-combat unit is
word-needs-morale = to be a combat unit with a Morale
word-needs-bow = a ranged attack
not-on-a-card = a card cannot have this field
card-without-unit = no combat unit is concerned at “{ $when }”: the card must target a “friend” or an “enemy”, with no range, aura or sight

## Help

help-manoeuvre = Pivot, go straight ahead up to Speed, and pivot again.
help-march = Go straight ahead up to twice Speed, then pivot.
help-charge = Pivot, run Speed + 1d6 at an enemy in sight, and attack it.
help-attack = Strike an engaged enemy, or shoot. The unit may shift first.
help-attack-typed = Strike an engaged enemy, or shoot; “shift” moves the unit first.
help-retreat = Break contact, and pivot: up to twice Speed after a panic test, or Speed + 1d6 in the published edition.
help-claim = Put a non-combat unit on an empty zone, and name the unit that it acts on.
help-token = Choose the token to place or to remove.
help-spend = Spend an enemy’s token to have its successful dice rolled again.
help-discard = Discard a card before you draw.

## Words

word-ice-and-fire = Ice and Fire
word-activation = activation
word-first = first player
word-upkeep = upkeep
word-activate = activate
word-pass = pass
word-end = end
word-use = use
word-drew = drew
word-deploy = deploy
word-deploy-auto = deploy the rest
word-manoeuvre = manoeuvre
word-march = march
word-charge = charge
word-attack = attack
word-shoot = shoot
word-retreat = retreat
word-pursue = charge at the same target
word-shift = shift
word-claim = claim
word-token = token
word-spend = spend
word-discard = discard
word-defence = defence
word-panic = panic
word-panic-wounds = panic wounds
word-short = short
word-tactics-board = Tactics board
word-game-round = round
word-crown = crown
word-wealth = wealth
word-tactics = tactics
word-combat = combat
word-crown-effect = An enemy tests for panic at −1
word-wealth-effect = A friend heals 3 and loses a token
word-tactics-effect = Draw 2 cards and place a token on an enemy
word-combat-effect = A friend attacks for free
word-manoeuvre-effect = A friend manoeuvres or retreats for free
word-weakened = weakened
word-vulnerable = vulnerable
word-panicked = panicked
word-marked = marked
word-leaderless = leaderless
word-disorderly = disorderly
word-infantry = infantry
word-cavalry = cavalry
word-solo = solo
word-war-machine = war machine
word-non-combat = non-combat
word-attachment = attachment
word-engaged = engaged
word-speed = Speed
word-morale = Morale
word-melee = melee
word-ranged = ranged
word-weapons = other attacks
word-ranks = ranks
word-wounds-suffered = wounds suffered
word-lost-ranks = ranks lost
word-range = range
word-attacks = attacks
word-hit = to hit
word-hits = hits
word-critical = hits for each 6
word-precision = precision
word-save = saves
word-enemy-hit = to be hit
word-enemy-save = enemy saves
word-enemy-panic = enemy panic tests
word-victory = points for its loss
word-game-begins = as the game begins
word-turn = start of turn
word-activation-ends = after its activation
word-claims = on claiming a zone
word-enemy-claims = when an enemy claims a zone
word-declares-charge = on declaring a charge
word-charges = on a successful charge
word-charged = when charged
word-attacked = when attacked
word-strikes = after its target’s saves
word-defends = after its saves
word-attack-ends = after its attack
word-kills = on destroying its target
word-tests = before a panic test
word-test = one test
word-stands = on passing a panic test
word-panics = on failing a panic test
word-enemy-panics = when an engaged enemy panics
word-attacking = attacking
word-defending = defending
word-activated = activated
word-unactivated = not yet activated
word-full-ranks = full ranks
word-last-rank = last rank
word-wounded = wounded
word-holds-crown = its side holds crown
word-holds-wealth = its side holds wealth
word-holds-tactics = its side holds tactics
word-holds-combat = its side holds combat
word-holds-manoeuvre = its side holds manoeuvre
word-blocked = hits saved
word-wounds = wounds
word-sixes = natural 6s
word-ones = natural 1s

## The army editor’s forms

field-attacks = attack dice, rank by rank
field-ranged = ranged attack
field-per-rank = wounds in a rank
field-tray = tray: width / depth
field-attachments = attachments
field-hits = automatic hits
field-panic-test = causes a panic test
field-activates = activates its target
field-borrow = borrows a zone’s effect
field-copies = copies

field-options-panic = wounds from panic
field-options-panic-margin = one a point short
field-options-retreat = length of a retreat
field-options-retreat-double = twice Speed
field-options-retreat-die = Speed + 1d6
field-options-edition = rules
field-options-edition-none = as the armies ask
field-options-edition-source = the source text’s
field-options-edition-published = the published game’s
field-options-charge-sight-none = as the edition has it
field-options-charge-sight = a charger must see its target
field-options-charge-sight-before-pivot = before it pivots
field-options-charge-sight-after-pivot = after it pivots
field-options-gap = gap between enemies, in inches
field-options-shift = shift before shooting, in inches
field-options-flank = penalty when hit in the flank
field-options-rear = penalty when hit in the rear
field-options-cover = penalty against cover
field-options-deck = most cards in a deck
field-options-hand = cards in a hand
field-options-objective-radius = radius of an objective, in inches
field-options-scoring-from = first round that scores

# Under an attachment’s name, on its unit’s card. It is plain text.
attached-to-this-unit = attached to this unit
