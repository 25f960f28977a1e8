## What is asked

ask-part = { $pieces ->
        [none] { $side } has no formation left that can { infinitive }.
       *[other] Which formations does { $side } { infinitive } with?
    }
ask-part-typed = { $pieces ->
        [none] { $side } has no formation left that can { infinitive }
       *[other] { $side } may { infinitive } with any of: { $pieces }
    }.
ask-alone = { $piece } may { infinitive } now.
ask-might = { $piece } { AGREE($piece, "scores", "score") } { $result } for { WORD($purpose) }{ $need ->
        [none] {""}
       *[other] , and { AGREE($piece, "needs", "need") } { $need }
    }. Spend Might on the roll, up to { $might }?
ask-might-typed = { $piece } { AGREE($piece, "scores", "score") } { $result } for { WORD($purpose) }{ $need ->
        [none] {""}
       *[other] , and needs { $need }
    }. { $side } may spend up to { $might } Might on the roll, or pass.
ask-fight = { $side } has the initiative. Which fight is next?
ask-reaches = { AGREE($target, "Is", "Are") } { $target } within { $reach }″ of { $piece }?
ask-seeing = How many models are in the companies of { $piece } that see { $target }?
ask-fighting = How many models are in the companies of { $piece } that fight { $target }?
ask-supporting = How many companies of { $piece } stand behind those that fight { $target }?
ask-holder = Which side has more companies within { $reach }″ of objective { $objective }?

## The log

initiative = { $side } has the initiative{ $tie ->
        [yes] , on a tie
       *[no] {""}
    }.
phase-begins = The { WORD($phase) } phase.
moves = { $piece } { AGREE($piece, "moves", "move") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″
    }.
moves-typed = { $piece } { AGREE($piece, "moves", "move") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″, to { $to }, facing { $facing }°
    }.
holds = { $piece } { AGREE($piece, "holds", "hold") } { AGREE($piece, "its", "their") } ground.
forms-up = { $piece } { AGREE($piece, "forms", "form") } up on a frontage of { $frontage }.
joins = { $piece } joins { $other }.
leaves = { $piece } leaves { $other }.
leaves-typed = { $piece } leaves { $other }{ $to ->
        [none] {""}
       *[other] , to stand at { $to }
    }.
hero-falls = { $piece } falls with { $other }.
might-spent = { $piece } spends { $points } Might ({ $left } left).
roll-shifted = The result for { WORD($purpose) } goes from { $was } to { $now }.
spell-fails = { $ability } fails, and { $piece } casts no more this round.
token-placed = { $piece } { AGREE($piece, "is", "are") } { WORD($state) }.
wounded = { $piece } { AGREE($piece, "takes", "take") } { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    }.
healed = { $piece } { AGREE($piece, "recovers", "recover") } { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    }.
volley = { $piece } { AGREE($piece, "shoots", "shoot") } at { $target }: { $models ->
        [one] 1 model
       *[other] { $models } models
    } in { companies-count } with sight{ volley-bonuses } = { dice-count }.
volley-bonuses = { $extra ->
        [0] {""}
       *[other] , { SIGNED($extra) } for skill
    }{ $support ->
        [0] {""}
       *[other] , { SIGNED($support) } in support
    }
companies-count = { $companies ->
        [one] 1 company
       *[other] { $companies } companies
    }
shielded = { $piece } { AGREE($piece, "has", "have") } shields: { SIGNED($by) } Defence.
in-cover = { $piece } { AGREE($piece, "is", "are") } in cover: { SIGNED($by) } Defence.
long-range = { $piece } { AGREE($piece, "is", "are") } beyond half range: −1 Strength.
hits-taken = { $piece }: { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    } ÷ Resilience { $resilience } = { $count }.
models-lost = { $piece } { AGREE($piece, "loses", "lose") } { $count ->
        [one] 1 model
       *[other] { $count } models
    } ({ $left } left).
remnant = The last company of { $piece } is down to half, and scatters.
charges = { $piece } { AGREE($piece, "charges", "charge") } { $target }{ $distance ->
        [none] {""}
       *[other] , { $distance }″ away
    }, on 1d6 { SIGNED($bonus) }″.
charge-sum = { $die } { SIGNED($bonus) } = { $reach }″
charge-fails = { charge-sum }: the charge falls short, and { $piece } { AGREE($piece, "stays", "stay") } put.
charge-blocked = { charge-sum }, but { $piece } { AGREE($piece, "has", "have") } no room to land, and { AGREE($piece, "stays", "stay") } put.
charge-succeeds = { charge-sum }: the charge { $unstoppable ->
        [yes] is unstoppable
       *[no] strikes home
    }.
lands = { $piece } { AGREE($piece, "lands", "land") } on the { WORD($arc) } of { $target }.
fight-begins = A fight between { $pieces }.
disordered = { $piece } { AGREE($piece, "is", "are") } disordered.
routed = { $piece } { AGREE($piece, "has", "have") } lost half { AGREE($piece, "its", "their") } models, and { AGREE($piece, "routs", "rout") }.
deserters = { $piece } { AGREE($piece, "panics", "panic") }, and { AGREE($piece, "loses", "lose") } a model for each point missed: { $short }.
rallies = { $piece } { AGREE($piece, "rallies", "rallie") }.
still-disordered = { $piece } { AGREE($piece, "is", "are") } still disordered.
separate = The formations draw 1″ apart, the chargers first.
steps-back = { $piece } { AGREE($piece, "gives", "give") } { $distance }″ of ground.
steps-back-typed = { $piece } { AGREE($piece, "gives", "give") } { $distance }″ of ground, to { $to }.
objective-held = { $side } holds objective { $objective }: { points-count }.
tally = { $side } has { points-count }, of which { $destroyed } for enemies destroyed.
points-count = { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## Refusals

not-yours = { $piece } { AGREE($piece, "belongs", "belong") } to the other side. { $asked }
not-a-foe = { $target } { AGREE($target, "is", "are") } not an enemy in play.
acted-already = { $piece } { AGREE($piece, "has", "have") } already acted in this phase.
is-disordered = { $piece } { AGREE($piece, "is", "are") } disordered, and cannot move, shoot or charge before rallying.
is-inside = { $piece } is inside { $other }, and has no place of its own: name the formation.
only-this-one = Only { $piece } may act now.
only-a-move = { $piece } may only move now. Heroes cast, join and leave in their side’s part of the phase.
frontage-range = The frontage of { $piece } must be from 1 to { $most }.
obstructed-slowed = { $piece } would need { $figure }″, and difficult terrain halves the move to { $limit }″.
obstructed-path-needed = Show where { $piece } { AGREE($piece, "goes", "go") }.
obstructed-path-needed-typed = Say where { $piece } { AGREE($piece, "goes", "go") }, such as 10,7.
no-ranged-weapon = { $piece } { AGREE($piece, "has", "have") } no ranged weapon.
not-in-sight = No company of { $piece } sees { $target }.
shot-already = { $piece } { AGREE($piece, "has", "have") } shot this round, and only skirmishers may then charge.
in-contact = { $piece } { AGREE($piece, "is", "are") } already in contact with { $pieces }.
out-of-charge = { $target } { AGREE($target, "is", "are") } { $distance }″ away, and { $piece } { AGREE($piece, "charges", "charge") } { $reach }″ at best.
no-fight = { $piece } { AGREE($piece, "is", "are") } in no fight that is still to be rolled.
not-a-hero = { $piece } is not a hero.
cannot-join = { $piece } cannot join { $other }: it needs another formation of its side’s infantry or cavalry.
not-inside = { $piece } is not in a formation.
nothing-heroic = { $piece } { AGREE($piece, "has", "have") } no target to { infinitive }.
not-enough-might = { $piece } has only { $might } Might to spend.
might-no-use = That would not fit this roll. These would: { $useful }.
casting-over = { $piece } has failed a spell, and casts no more this round.
mastery-spent = { $piece } has a mastery of { $mastery }, and may cast no more spells than that in a round.
spell-used = { $piece } has already cast { $ability } this round.
infinitive = { $phase ->
        [move] move
        [shoot] shoot
       *[charge] charge
    }

## Faults in files

frontage-too-wide = a frontage cannot be more than the number of companies ({ $companies })
one-model = a { WORD($kind) } is one company of one model
ability-no-other-party = with when = "{ $when }" there is no other party: for the enemies in contact, write target = "enemy", aura = 0
hero-in-formation = “in” puts a hero inside a formation of infantry or cavalry
arrives-together = a hero arrives with its formation: give it arrives = { $round }

## Help

help-move = Move a formation’s centre to a point. It may also turn, and change its frontage.
help-shoot = Loose a volley at an enemy in range and sight.
help-charge = Charge an enemy in sight: 1d6 + 2″ on foot, + 4″ for a monster, + 6″ mounted.
help-fight = Roll the fight that this formation is in.
help-cast = Have a wizard cast a spell.
help-might = Spend Might to shift the dice just rolled, by 1 a point.
help-end = Finish your side’s part of this phase.

## Words

word-war-of-the-ring = War of the Ring
word-initiative = initiative
word-move = move
word-shoot = shoot
word-charge = charge
word-melee = melee
word-fight = Fight
word-cast = cast
word-join = join
word-leave = leave
word-heroic = heroic action
word-might = Might
word-wound = wounds
word-wound-again = wounds, second roll
word-courage = Courage
word-panic = panic
word-spell = spell
word-infantry = infantry
word-cavalry = cavalry
word-monster = monster
word-hero = hero
word-models = Models
word-counters = Counters
word-strength = Strength
word-defence = Defence
word-attacks = Attacks
word-resilience = Resilience
word-range = Range
word-shot-strength = Strength of shots
word-mastery = Mastery
word-dice = dice a company
word-rerolls = rerolls
word-shield = shields
word-pikes = pikes
word-banner = banner
word-musician = musician
word-swift = swift
word-skirmish = skirmishers
word-disordered = disordered
word-charging = charging
word-charged = charged
word-shooting = shooting
word-shot = shot at
word-in-melee = in melee
word-half-strength = at half strength
word-against-infantry = against infantry
word-against-cavalry = against cavalry
word-against-monster = against a monster
word-new-round = as a round begins
word-charges = when it charges
word-is-charged = when it is charged
word-is-declared = when a charge is declared against it
word-fights = as its fight begins
word-outfought = about to lose a fight
word-saves = after a save
word-loses-model = when it loses a model
word-falls = about to be removed
word-tests = before a Courage test
word-fails = after a failed Courage test
word-wins = when it wins a fight
word-loses = when it loses a fight
word-storm = Storm
word-hearth = Hearth
word-gloom = Gloom
word-tailwind = Tailwind
word-squall = Squall
word-thunderbolt = Thunderbolt
word-kindle = Kindle
word-temper = Temper
word-muster = Muster
word-misgiving = Misgiving
word-mire = Mire
word-dismay = Dismay

## The army editor’s forms

field-companies = companies
field-frontage = companies in front
field-models = models in a company
field-ranged = ranged weapon
field-spells = spells and domains
field-grants = grants its formation
field-domain = domain
field-difficulty = score to cast
field-blast = rolls to wound

field-options-banner = move added by a banner, in inches
field-options-musician = move added by a musician, in inches
field-options-cover = penalty against cover
field-options-least-attacks = fewest attacks of a company
field-options-unstoppable = dice for an unstoppable charge
field-options-cavalry-charge = dice for a cavalry charge
field-options-pikes = dice for pikes
field-options-objective-reach = reach of an objective, in inches
field-options-objective-points = worth of an objective

# The spell book. These names are plain text.
name-tailwind = Tailwind
name-squall = Squall
name-thunderbolt = Thunderbolt
name-kindle = Kindle
name-temper = Temper
name-muster = Muster
name-misgiving = Misgiving
name-mire = Mire
name-dismay = Dismay
