## What is asked

ask-leader = Which leader commands next{ $kept ->
        [0] {""}
       *[other] , with { dice-fewer }
    }?
ask-leader-typed = { $side } picks a leader{ $kept ->
        [0] {""}
       *[other] , with { dice-fewer }
    }: { $pieces }.
ask-command = { $pieces ->
        [none] { $piece } has nobody to command.
       *[other] Which units does { $piece } command? { $dice ->
            [one] One
           *[other] Up to { $dice }
        } may be named.
    }{ $moves ->
        [yes] {" "}The leader may move first.
       *[no] {""}
    }
ask-command-typed = { $pieces ->
        [none] { $piece } has nobody to command: “command” alone gives up the initiative.
       *[other] { $piece } may command up to { $dice } of: { $pieces }. Naming nobody gives up the initiative.
    }{ $moves ->
        [yes] {" "}It may move first.
       *[no] {""}
    }
ask-reroll = The dice show { $faces }, and the units need { $needs }. Reroll one that is not a 1?
ask-reroll-typed = The dice show { $faces }, and the units need { $needs }. { $side } may reroll one die that is not a 1, or pass.
ask-assign = The dice show { $faces }, which is not enough for all of { $needs }. Who is activated?
ask-assign-typed = { $side } shares out { $faces } among { $needs }. For example: { $example }
ask-move = Which units does { $side } move?
ask-move-typed = { $side } may move { $pieces }; “end” finishes moving.
ask-infiltrate = Which units does { $side } move for free?
ask-infiltrate-typed = { $side } has a free move for { $pieces }; “end” finishes moving.
ask-initiative = Does { $side } pass the initiative, then fire and fight? Or keep it, with { dice-fewer }?
ask-initiative-typed = { $side } may pass the initiative, and then fire and fight; or keep it, with { dice-fewer }.
ask-attack = Which units of { $side } fire or fight?
ask-attack-typed = { $side } may fire or fight with { $pieces }; “end” gives up the rest.
ask-drama = { $side } has no leader left. Play the Drama card now?
ask-drama-typed = { $side } has no leader left, and may play its Drama card now, or pass.
ask-drama-value = { $side } has earned a Drama card, of value { $value } at most. Which value?
ask-drama-value-typed = { $side } draws a Drama card of value { $value }, unless it names a lower one.
ask-wave = Does { $side } send a new wave? It would take time to { $time } of { $limit }.
ask-wave-typed = { $side } may send a wave from among { $pieces }, into edge hexes that are next to no enemy. It takes time to { $time } of { $limit }.
ask-within = Which pieces are within { $reach ->
        [one] 1 hex
       *[other] { $reach } hexes
    } of { $piece }?
unit-needs = { $piece } ({ $need }+)
unit-needs-typed = { $piece } { $need }+
dice-fewer = { $kept ->
        [one] 1 die fewer
       *[other] { $kept } dice fewer
    }

## The log

round-begins = Round { $round }, at time { $time } of { $rounds }. Every unit gets a marker.
has-initiative = { $side } has the initiative.
no-leader-left = { $side } has no leader left, and hands the initiative back.
no-leaders-left = Neither side has a leader left.
leader-spent = { $piece } is spent for this round.
commands = { $piece } commands { $pieces }.
commands-nobody = { $piece } commands nobody.
rerolls-die = { $piece } rerolls a { $face }.
unit-activated = { $piece } { AGREE($piece, "is", "are") } activated: { $face }, needing { $need }+.
unit-fails = { $piece } { AGREE($piece, "is", "are") } not activated: { $face ->
        [none] no die of { $need }+ is left for it
       *[other] { $face }, needing { $need }+
    }.
marched = { $piece } { $to ->
        [none] { AGREE($piece, "moves", "move") }
       *[other] { $hexes ->
            [0] { AGREE($piece, "turns", "turn") } on the spot
           *[other] { AGREE($piece, "moves", "move") } { hex-count }
        }
    }.
marched-typed = { $to ->
        [none] { $piece } { AGREE($piece, "moves", "move") }.
       *[other] { $hexes ->
            [0] { $piece } { AGREE($piece, "stays", "stay") } at { $to }, facing { $facing }°.
           *[other] { $piece } { AGREE($piece, "moves", "move") } to { $to }, facing { $facing }°.
        }
    }
cannot-move = Unable to move: { $pieces }.
leader-retreats = { $piece } gives way to { $other }, and falls back.
leader-retreats-typed = { $piece } gives way to { $other }, and falls back to { $to }.
square-formed = { $piece } { AGREE($piece, "forms", "form") } square.
keeps-initiative = { $side } keeps the initiative, with { dice-fewer }.
cannot-keep = No leader of { $side } would have a die for another roll.
hands-over = { $failed ->
        [yes] { $side } loses the initiative.
       *[no] { $side } passes the initiative.
    }
markers-lost = Markers removed: { $pieces }.
attack-declared = { $piece } { $fires ->
        [yes] { AGREE($piece, "takes", "take") } aim at
       *[no] { AGREE($piece, "closes", "close") } with
    } { $target }.
attack-called-off = The attack of { $piece } on { $target } does not take place.
rerolls-dice = { $piece } { AGREE($piece, "rerolls", "reroll") } { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    } ({ $cards }).
hits-changed = { $cards }: { SIGNED($by) }, which makes { hit-count } for { $piece }.
fires = { $piece } { AGREE($piece, "fires", "fire") } at { $target }, { hex-count } away.
hits-rerolled = { hit-count } to reroll: { $words }.
hits-doubled = Disciplined fire: { $hits } × 2 = { $doubled } hits.
hit-count = { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
fights = { $piece } { AGREE($piece, "attacks", "attack") } { $target }{ $words ->
        [none] {""}
       *[other] , with { SIGNED($bonus) } to its dice ({ $words })
    }.
unit-hit = { $piece } { AGREE($piece, "takes", "take") } { hit-count }{ $pooled ->
        [0] {""}
       *[other] {" "}on top of { $pooled }
    }, against cohesion { $cohesion }: { $losses ->
        [0] no loss
        [one] 1 loss ({ $total } in all)
       *[other] { $losses } losses ({ $total } in all)
    }.
eliminated = { $piece } { AGREE($piece, "is", "are") } eliminated.
tests-morale = { $piece } { AGREE($piece, "tests", "test") } morale.
native-morale = Cohesion { $cohesion } + friends { $friends }{ $effects ->
        [0] {""}
       *[other] {" "}({ SIGNED($effects) } from effects)
    } − losses { $losses } − enemies { $enemies } − die { $die } = { $total }.
bad-points = { $count ->
        [0] No bad point.
       *[other] Bad points: { $count } ({ $words }).
    }
good-points = Good points: { $count } ({ $words }), which leaves { $left }.
morale-holds = { $piece } { AGREE($piece, "holds", "hold") }.
morale-wavers = { $piece } { AGREE($piece, "wavers", "waver") }, but { AGREE($piece, "stays", "stay") } put.
stands-its-ground = { $piece } { AGREE($piece, "stands", "stand") } { AGREE($piece, "its", "their") } ground after all.
trapped = { $piece } { AGREE($piece, "routs", "rout") }, { AGREE($piece, "finds", "find") } the enemy on every way out, and { AGREE($piece, "is", "are") } eliminated.
routs-away = { $piece } { AGREE($piece, "routs", "rout") } off the table or { AGREE($piece, "has", "have") } no way out, and { AGREE($piece, "is", "are") } eliminated.
routs = { $piece } { AGREE($piece, "routs", "rout") } { hex-count } { hex-refuge-taken }.
routs-typed = { $piece } { AGREE($piece, "routs", "rout") } { hex-count } { hex-refuge-taken }{ $to ->
        [none] {""}
       *[other] , to { $to }
    }.
routs-off = { $piece } { AGREE($piece, "routs", "rout") } { hex-count }, { AGREE($piece, "leaves", "leave") } the table, and { AGREE($piece, "is", "are") } eliminated.
hex-refuge-taken = { $refuge ->
        [edge] toward the nearest edge
       *[cover] in search of cover
    }
drama-earned = The colonial command dice showed { $ones } × 1: { $side } earns a Drama card of value { $value } at most.
drama-value = { $side } takes a card of value { $value }.
drama-played = { $side } plays { $card } on { $target }.
drama-lapses = { $side } returns its Drama card to the deck, unseen.
round-ends = The round ends, and { $side } has the initiative.
time-passes = Time: { $time } of { $limit }.
wave-comes = { $side } sends a new wave from the { WORD($edge) }: { $pieces }.
force-broken = { $side } has lost { $lost } of its { $points } points.
objectives-taken = { $side } has a unit on every objective.
time-is-up = Time has run out.

## Refusals

not-a-leader = { $piece } is not a leader of { $side } in play. Pick from: { $pieces }.
leader-is-spent = { $piece } is spent for this round. Pick from: { $pieces }.
leader-has-no-dice = { $piece } has no die left: a staff of { $staff }, less a penalty of { $kept }.
leader-has-moved = { $piece } may move only once, before its first roll.
command-first = { $piece } must be commanded and activated before moving.
command-too-many = { $named } units are too many: { $piece } has dice for { $dice }.
not-own-unit = { $piece } { AGREE($piece, "is", "are") } not a unit of { $side } in play.
already-commanded = { $piece } { AGREE($piece, "has", "have") } already been commanded this round.
out-of-radius = { $target } { AGREE($target, "is", "are") } { hex-count } from { $piece }, whose radius is { $radius }.
reroll-refused = { $face } cannot be rerolled: choose among { $faces }, and never a 1.
assign-refused = Each unit takes one die. Dice left: { $faces }.
assign-refused-typed = “{ $word }” does not fit: write ID=FACE, once for each unit. Dice left: { $faces }.
not-a-mover = { $piece } cannot move now. Still to move: { $pieces }.
march-where = Show where { $piece } { AGREE($piece, "goes", "go") }, or which way to turn.
march-where-typed = Say where { $piece } { AGREE($piece, "goes", "go") }, such as 5,7, or how it turns, such as face 60.
march-too-far = That hex is { hex-count } from { $piece }, whose Move is { $most }.
march-too-far-typed = { $to } is { hex-count } from { $piece }, whose Move is { $most }.
march-halted = { $piece } cannot get there with a Move of { $most }: difficult terrain, or a hex next to an enemy, ends a move, and no path may cross an enemy or closed terrain.
march-halted-typed = { $piece } cannot reach { $to } with a Move of { $most }: difficult terrain, or a hex next to an enemy, ends a move, and no path may cross an enemy or closed terrain.
square-refused = { $already ->
        [yes] { $piece } { AGREE($piece, "is", "are") } already in square.
       *[no] { $piece } cannot form square: only colonial foot can.
    }
cannot-infiltrate = { $piece } { AGREE($piece, "has", "have") } no free move: that is one move, for a native unit that is not shaken, and is in terrain or over { $far } hexes from the enemy. Still to move: { $pieces }.
infiltration-too-near = { $piece } would end { hex-count } from an enemy, and a free move must end at least { $least } away.
marker-not-turned = { $piece } cannot attack now: that takes a turned marker of the side that is handing over.
only-this-attack = The free action of { $piece } is limited to: { WORD($verb) }.
not-an-enemy-unit = { $target } { AGREE($target, "is", "are") } not an enemy unit in play.
not-to-the-front = { $target } { AGREE($target, "is", "are") } to the { WORD($arc) } of { $piece }, not to the front.
cannot-fire = { $jammed ->
        [yes] { $piece } cannot fire this round: { AGREE($piece, "its", "their") } weapons are jammed.
       *[no] { $piece } { AGREE($piece, "has", "have") } nothing to fire with.
    }
fire-out-of-range = { $target } { AGREE($target, "is", "are") } { hex-count } from { $piece }, whose range is { $range }.
fire-unseen = Blocking terrain hides { $target } from { $piece }.
guns-never-attack = Guns never start a fight, so { $piece } cannot.
leaders-never-attack = { $piece } is a leader, and leaders neither fire nor fight.
fight-not-adjacent = { $target } { AGREE($target, "is", "are") } not next to { $piece }{ $hexes ->
        [none] {""}
       *[other] , but { $hexes } hexes away
    }.
forbidden = { $piece } { AGREE($piece, "is", "are") } kept by an ability from { $action ->
        [fire] firing there
        [fight] making that attack
        [square] forming square
       *[powers] using powers
    }.
not-own-piece = { $piece } { AGREE($piece, "is", "are") } not a piece of { $side } in play.
power-not-now = { $ability } is used { $use ->
        [order] by the leader in command, before naming units
       *[manoeuvre] by an activated unit, in place of its move
    }.
power-range = { $target } { AGREE($target, "is", "are") } out of range: { $ability } reaches { $range ->
        [one] 1 hex
       *[other] { $range } hexes
    }.
drama-value-refused = The card’s value must be from 1 to { $value }.
drama-barred = An ability keeps { $side } from playing cards.
drama-not-held = That card is not in your hand.
drama-not-held-typed = You hold no card called “{ $word }”. In your hand: { $known }.
drama-target = { $card } needs a target: a unit of { $side } in play.
not-for-a-wave = { $piece } { AGREE($piece, "is", "are") } not a diminished or eliminated native unit. Choose from: { $pieces }.
wave-too-large = { $named } units are too many: the { WORD($edge) } edge has room for { $room }.

one-of-each-role = one side’s role must be "colonial", and the other’s "native"
no-points-to-win = no side scores points in this game; see the option “victory_percent”
share-a-hex-instead = no piece starts inside another in this game; give a leader the same “at” as its unit

## Help

help-leader = Pick the leader who commands next.
help-command = Name the units that your leader rolls for. Naming nobody gives up the initiative.
help-reroll = Reroll one command die, named by its face.
help-assign = Share out the command dice among the units.
help-assign-typed = Share out the command dice: assign r1=6 r2=2
help-move = Move a piece to a hex, and turn it to face one of its sides.
help-move-typed = Move a piece to a hex, given as column,row, and turn it to a multiple of 60°.
help-square = Form square, in place of a move.
help-keep = Keep the initiative, with one die fewer.
help-fire = Fire at an enemy unit to the front.
help-fight = Attack an enemy unit in a front hex.
help-draw = Draw a Drama card of this value.
help-wave = Bring diminished and eliminated units on again, at full strength, from one edge.

## Words

word-colonial = Colonial
word-command = command
word-end = end
word-leader = leader
word-assign = assign
word-move = move
word-square = square
word-keep = keep
word-pass = pass
word-fire = fire
word-fight = fight
word-wave = wave
word-morale = morale
word-activation = activation
word-cohesion = cohesion
word-bases = bases
word-range = range
word-staff = staff
word-radius = radius
word-strength = Strength
word-time = time
word-initiative = initiative
word-penalty = penalty
word-mounted = mounted
word-gun = gun
word-disciplined = disciplined
word-skirmisher = skirmisher
word-ferocious = ferocious
word-diminished = diminished
word-shaken = shaken
word-spent = spent
word-waiting = not yet commanded
word-turned = marker turned
word-jammed = jammed
word-wounded = on taking a loss
word-attacking = attacking
word-defending = defending
word-draw = draw value
word-value = value
word-order = order
word-manoeuvre = manoeuvre
word-free = free power
word-round = at the start of the round
word-fails = on failing to activate
word-moves = after moving
word-attacks = on attacking
word-attacked = on being attacked
word-wounds = on inflicting a loss
word-kills = on eliminating a unit
word-destroyed = on being eliminated
word-wins = on winning a fight
word-loses = on losing a fight
word-after-attack = after its attack
word-tests-morale = before a morale test
word-routs = on routing
word-round-ends = at the end of the round
word-returns = on returning in a wave
word-melee = in a fight
word-ranged = under or giving fire
word-outflanking = on a flank or rear
word-outflanked = outflanked
word-moved = has moved
word-marched = has marched
word-in-cover = in cover
word-die = command die
word-to-hit = to hit
word-hits-scored = hits scored
word-hits-per-six = extra hits for each 6
word-rout-distance = hexes of rout
word-infiltrate = free native move
word-powers = powers
word-contact = contact with the enemy
word-sight = line of sight
word-moving-fire = firing after a move
word-flanks = flanks and rear
word-stragglers = test for lack of orders
word-grouping = units must touch for a reroll
word-pinned = pinned
word-entrenched = entrenched
word-losses = losses
word-dealt = losses dealt
word-hexes = hexes
word-valour = valour
word-volleys = volleys fired
word-nerve = nerve
word-hits = hits
word-rout = rout
word-attack = attack
word-test = test
word-hand-over = hand-over
word-effects = effects
word-firer-moved = the firer moved
word-firer-shaken = the firer is shaken
word-firer-skirmisher = the firer is a skirmisher
word-target-skirmisher = the target is a skirmisher
word-target-gun = the target is a gun
word-target-in-cover = the target is in cover
word-three-losses = 3 losses
word-four-losses = 4 losses
word-shaken-friend = a shaken friend
word-steady-friend = an unshaken friend
word-enemy-to-flank = an enemy on a flank
word-enemy-to-rear = an enemy in the rear
word-no-enemy-near = no enemy within 2 hexes

## The army editor’s forms

field-die = sides of its die
field-role = role
word-foot = foot
word-native = Native

field-options-initiative = side that begins (red or blue)
field-options-activation = roll to activate a fresh unit
field-options-fight-score = roll to hit in a fight, with no losses
field-options-infiltration-distance = distance for a free native move
field-options-infiltration-gap = gap that a free move leaves
field-options-wave-time = time that a wave costs
field-options-victory-percent = colonial points to destroy (%)

# The Drama cards. These names are plain text.
name-swift-march = Swift march
name-resolve = Resolve
name-veterans = Veterans
name-dust = Dust cloud
name-rally = Rally
name-onrush = Onrush
name-jam = Jammed breeches
name-lost-orders = Lost orders
name-hidden-path = Hidden path
name-fresh-ranks = Fresh ranks
name-ambush = Ambush
name-alarm = False alarm
