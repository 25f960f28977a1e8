## What is asked

ask-first = { $side } has Domination. Who goes first?
ask-first-typed = { $side } has Domination, and names the side that activates first.
ask-activate = Which fighter does { $side } activate?
ask-activate-typed = { $side } activates a fighter.
ask-action = What does { $piece } do{ $pieces ->
        [none] {""}
       *[other] , engaged by { $pieces }
    }?
ask-action-typed = { $side } chooses an action for { $piece }, { $pieces ->
        [none] which is free
       *[other] which is engaged by { $pieces }
    }.
ask-free-action = { $piece } may take a free action{ $verb ->
        [none] {""}
       *[other] : { WORD($verb) }
    }.
ask-move = Does { $piece } move, by up to { $most }″?
ask-move-typed = { $piece } may now move up to { $most }″, or end its action.
ask-owed-move = { $piece } has shot on the move, and must now move, up to { $most }″.
ask-in-sight = Which of these does { $piece } see?
ask-strike = Which of { $side }’s fighters attacks { $piece }?
ask-target = Whom does { $piece } attack?
ask-order = The order of these effects matters, and { $side } has Domination. Which comes next?
ask-power = Does { $side } use a power?
ask-power-typed = { $side } may use a power, or pass.
ask-hand-over = Has { $side } a last order, before { $piece } is done?
ask-hand-over-typed = { $side } may give a last order, or end the activation of { $piece }.
ask-vae-victis = Does { $side } cry Vae victis, to raise the { WORD($figure) } of { $piece }?
ask-vae-victis-typed = { $side } may buy up to { $most } { WORD($figure) } for { $piece } with Vae victis, or pass.
ask-apparition = Where does { $piece } appear, within { $reach }″ of { $other }?
ask-sees = Does { $piece } still see { $target }?

## The log

command-restored = { $side } has { $command } Command.
command-gained = { $side } gains { $command } Command.
domination-by-strength = { $side } has Domination: Command and fighters come to { $own }, against { $rival }.
domination-by-kills = { $side } has Domination: kills last round were { $own } to { $rival }.
domination-kept = { $side } keeps Domination: kills last round were level, { $own } to { $rival }.
goes-first = { $side } must activate first.
passes = { $side } passes, with { $own } to activate against { $rival }.
inferred = That move is read as: { WORD($verb) }.
free-action = { $piece } takes a free action.
free-action-declined = { $piece } forgoes its free action.
free-action-lost = { $piece } is in no position to take its free action ({ WORD($verb) }).
acts = { $piece } { $action ->
        [walk] walks
        [run] runs
        [assault] assaults { $target }
        [charge] charges { $target }
        [withdraw] withdraws
        [flee] flees
        [melee] fights { $target } in melee
        [aim] aims at { $target }, { $mobile ->
            [yes] mobile
           *[no] static
        }
        [concentrate] concentrates
        [concentrate-engaged] concentrates while engaged, at −1 Combat and −1 Defence
        [focus] focuses
        [focus-engaged] focuses while engaged, at −1 Defence
        [wait-active] waits, ready to riposte
        [wait-passive] waits, and will not riposte
       *[wait] waits
    }.
stays-put = { $piece } stays where it is.
path-lost = { $piece } can no longer take the path announced.
provoked = { $piece } attacks { $target }, { $riposte ->
        [yes] which ripostes
       *[no] with no riposte
    }.
attack-lapses = { $piece } can no longer reach { $target }.
shot-spoilt = { $piece } is now engaged by { $pieces }, and loses its shot.
reckoning = { $piece } has { WORD($figure) } { $total }: { $printed } on its card{ $action ->
        [0] {""}
       *[other] , { SIGNED($action) } for its action
    }{ $support ->
        [0] {""}
       *[other] , { SIGNED($support) } for those in contact
    }{ $effects ->
        [0] {""}
       *[other] , { SIGNED($effects) } from abilities
    }.
covered = { $piece } is in cover: +{ $protection } Protection.
damage = { $piece } scores { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    } on { $target }: damage { $damage }{ $protection ->
        [0] {""}
       *[other] , less Protection { $protection }
    }.
vae-victis = { $side } cries Vae victis for { $cost } Command: +{ $points } for { $piece }.
vae-soli = { $side } cries Vae soli for { $cost } Command, and activates again.
power-used = { $piece } uses { $ability }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }{ $cost ->
        [0] {""}
       *[other] , for { $cost } Command
    }.
interrupted = { $piece } is interrupted: { $ability } has no effect, and its cost stays paid.
power-lapses = { $target } is no longer a target for { $piece }: { $ability } has no effect, and its cost stays paid.
attack-averted = { $piece } does not attack { $target } after all.
no-riposte = { $piece } cannot riposte, because of { $ability }.
hits-changed = Abilities bring the hits of { $piece } from { $rolled } to { $hits }.
spared = { $piece } clings to life.
nerve-tested = { $piece } { $passed ->
        [yes] passes
       *[no] fails
    } its Nerve test: { $score } against { $nerve }.
summoned = { $piece } summons { $other }.
no-room-to-summon = There is no room near { $piece } for { $other } to appear.
burns = { $piece } burns.
resolution-begins = Resolution.
objective-scored = { $side } holds objective { $objective } by { $own } to { $rival }, and scores { $points } ({ $total } in all).
tally = { $side }: points { $points }, kills { $kills }.

## Refusals

first-must-act = { $side } was named to go first, and may not pass.
cannot-pass = { $side } has { $own } left to activate against { $rival }, and may pass only with fewer.
not-your-piece = { $side } is to play, and { $piece } is not theirs.
already-activated = { $piece } has already been activated this round.
must-act = { $piece } must take an action, if only to wait.
free-action-only = The only free action of { $piece } is: { WORD($verb) }.
needs-free = { $piece } is engaged by { $pieces }, and only a free fighter may { WORD($verb) }.
needs-engaged = Nobody engages { $piece }, and only an engaged fighter may do that.
needs-engaged-typed = Nobody engages { $piece }, and “{ $verb }” is for an engaged fighter.
needs-engaging = { $piece } engages nobody: it must assault or charge first.
needs-enemy = { $target } is not an enemy in play.
no-contact-weapon = { $piece } has no contact weapon.
no-ranged-weapon = { $piece } has no ranged weapon.
pinned = { $piece } is engaged by several enemies, { $pieces }, so it cannot move in a melee.
engaged-stays = { $piece } is engaged, so it cannot move as it concentrates.
before-or-after = A fighter moves before or after, never both.
before-or-after-typed = A fighter moves before (from) or after (mobile), never both.
must-move = { $piece } must move for that action. To stay where it is, wait.
already-touching = { $piece } already touches { $target }, and an assault or a charge needs a real move. To strike from here, use melee.
move-owed = { $piece } has had the benefit of a mobile aim, so it must move.
action-forbidden = { $ability } forbids { $piece } this action ({ WORD($verb) }){ $target ->
        [none] {""}
       *[other] {" "}against { $target }
    }.
lacks-fury = That costs { $cost } Fury, and { $piece } has { $fury }.
nowhere-to-go = { $piece } has nowhere to move to.
nobody-in-reach = { $piece } has no enemy near enough for that action ({ WORD($verb) }).
lemure-double = { $piece } is a lemure, which never moves at double speed: it cannot { WORD($verb) }.
stunned = { $piece } is stunned, and can only wait.
immobilised = { $piece } is immobilised, and cannot move.
not-an-engager = { $other } does not engage { $piece }. Those that do: { $pieces }.
shot-out-of-range = { $distance ->
        [none] { $target } is too far away
       *[other] { $target } is { $distance }″ away
    }, and { $piece } has a range of { $range }″.
shot-unseen = { $piece } cannot see { $target }.
shot-not-nearest = { $other } is nearer ({ $nearer }″ against { $distance }″), and is neither in cover nor in contact with an opponent.
cannot-pay = That costs { $cost } Command, and { $side } has { $command }.
no-officer = { $side } has no officer alive.
vae-soli-running = Vae soli cannot be cried again before handing over.
vae-soli-pointless = Vae soli needs another fighter to activate, and an opponent still to play.
vae-soli-must-act = { $side } has paid for Vae soli, and must activate.
vae-soli-another = Vae soli activates another piece than { $piece }.
vae-victis-too-much = Vae victis buys { $most } points at most.
power-spent = { $piece } has already used { $ability } this round.
power-timing = { $ability } is { $use ->
        [passive] a passive power: use it during the activation of { $piece }
        [active] an active power: { $piece } must concentrate
        [exhausting] an exhausting power: { $piece } must focus
       *[free] a free power, which takes no action
    }.
power-timing-typed = { $ability } is { $use ->
        [passive] a passive power: use it during the activation of { $piece }
        [active] an active power: { $piece } must concentrate
        [exhausting] an exhausting power: { $piece } must focus
       *[free] a free power: play it with “use”
    }.
no-power-of-kind = { $piece } has no { WORD($use) }.
no-such-lemure = No such lemure is waiting to be summoned. Waiting: { $pieces }.
summoned-too-far = { $piece } would be { $distance }″ from { $other }, and must appear within { $reach }″.

gain-too-late = Command gained in resolution is lost in the next upkeep: write `when = "upkeep"`
options-contradict = `{ $first }` contradicts `{ $second }`
no-formations = this game has no formations for a piece to start in
only-lemures-summoned = only a lemure can be summoned
nobody-to-summon = every piece of this side waits to be summoned, so none can ever play

## Help

help-first = With Domination, name the side that activates first.
help-move = Move along a path. If no action is named yet, it becomes the cheapest one that fits.
help-walk = Move up to Move, touching no enemy.
help-run = Move up to twice Move, touching no enemy.
help-assault = Move up to Move into contact, and exchange blows.
help-charge = Move up to twice Move into contact, and exchange blows at −1 Combat.
help-withdraw = Suffer an attack with no riposte, then move up to Move.
help-flee = Suffer an attack with no riposte, then move up to twice Move.
help-melee = Exchange blows with an enemy in contact, sliding round it first if you wish.
help-aim = Shoot, with a move before (from) or after (mobile) if you wish.
help-concentrate = Use an active power, with a move before (from) or after (mobile) if free.
help-focus = Use an exhausting power, without moving.
help-wait = Do nothing. An engaged fighter is attacked, and ripostes unless passive.
help-strike = Pick the fighter that makes a provoked attack.
help-target = Pick the enemy to attack, among those in contact.
help-resolve = Pick the effect that comes next.
help-vae-soli = Pay Command to activate another fighter at once.
help-vae-victis = Pay Command for more dice in this attack.

## Words

word-hell-dorado = Hell Dorado
word-upkeep = upkeep
word-actions = actions
word-resolution = resolution
word-dominance = Domination
word-move = Move
word-combat = Combat
word-shooting = Shooting
word-defence = Defence
word-protection = Protection
word-command = Command
word-damage = Damage
word-ranged = Ranged
word-range = Range
word-rerolls = reroll
word-officer = officer
word-lemure = lemure
word-engaged = engaged
word-stunned = stunned
word-immobilised = immobilised
word-burning = burning
word-regenerating = regenerating
word-free = free power
word-passive = passive power
word-active = active power
word-exhausting = exhausting power
word-activation = when activated
word-wounds = when it wounds
word-wounded = when wounded
word-kills = when it kills
word-activation-ends = as its activation ends
word-moves = after a move
word-attacks = when it attacks
word-attacked = when attacked
word-hits = hits
word-hit = when hit
word-struck-down = when struck down
word-evades = when missed
word-assaulted = assaulted
word-charged = charged
word-leaving = withdrawing or fleeing
word-parting-blow = parting blow
word-static-shot = under a static aim
word-mobile-shot = under a mobile aim
word-activated = activated
word-dominant = dominant
word-nerve = Nerve
word-fury = Fury
word-riposte = riposte
word-control = zones of control
word-provoke = provoked attacks
word-interrupted = interruption
word-outnumbered = being outnumbered
word-nearest = nearest target
word-summon = summoning
word-attack = attack
word-inflicted = wounds dealt
word-sixes = 6s
word-needs-ranged = a ranged weapon
word-needs-damage = a contact weapon
word-needs-active = an active power
word-needs-exhausting = an exhausting power
word-needs-no-lemure = double speed, which no lemure has
word-human = Human
word-demon = Demon
word-attacking = attacking
word-defending = defending
word-in-melee = in contact
word-shot = in a shot
word-static = static
word-mobile = mobile
word-half-life = at half life
word-walk = walk
word-run = run
word-assault = assault
word-charge = charge
word-withdraw = withdraw
word-flee = flee
word-melee = melee
word-aim = aim
word-concentrate = concentrate
word-focus = focus
word-wait = wait
word-vae-soli = Vae soli
word-vae-victis = Vae victis
word-volatile = Volatile

## The army editor’s forms

field-base = base (mm)
field-damage = damage for 1 to 5 hits
field-ranged = ranged weapon
field-wounded = other figures once wounded
field-summon = summons a lemure

field-options-vae-soli-cost = cost of Vae Soli
field-options-vae-soli-chain = Vae Soli in a row
field-options-vae-victis-cost = cost of a point of Vae Victis
field-options-vae-victis-most = most Vae Victis in an attack
field-options-melee-slide = move of a melee (× Move)
field-options-support = Combat for each supporting ally
field-options-outnumbered = Combat lost to each extra enemy
field-options-best-defence = best Defence
field-options-worst-defence = worst Defence
field-options-cover = Protection from cover
field-options-control = width of a zone of control, in inches
field-options-burning = wounds a round from burning
field-options-regenerating = wounds regenerated a round
field-options-objective-reach = reach of an objective, in inches
field-options-summoning-reach = reach of a summoning, in inches
