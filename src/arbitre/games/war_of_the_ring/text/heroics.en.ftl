## Might

might-points = { $points } Might

ask-surcharge = This will cost { $piece } { $points } more Might. Pay it, or give up?
surcharge = It will cost { $piece } { $points } more Might.
might-free = { $piece } spends { might-points } without touching its store.
might-wasted = { $piece }’s effort comes to nothing, and any Might spent on it is lost.

## Heroic actions

heroic-kind = { $phase ->
        [move] a heroic move
        [shoot] a heroic shot
        [charge] a heroic charge
       *[melee] a heroic fight
    }
ask-heroic = Does { $side } call { heroic-kind }, to act before anyone else?
ask-heroic-typed = { $side } may call { heroic-kind }, to act before anyone else, or pass.
ask-heroic-fight = Does { $side } call a heroic fight or a duel?
ask-heroic-fight-typed = { $side } may call a heroic fight or a duel, or pass.
ask-occasion = Does { $side } use a special rule{ $piece ->
        [none] {""}
       *[other] {" "}({ $piece }, { WORD($when) })
    }?
ask-occasion-typed = { $side } may use a special rule, or pass{ $piece ->
        [none] {""}
       *[other] {" "}({ $piece }, { WORD($when) })
    }.
heroic = { $piece } calls { heroic-kind } for { $other }.
heroic-follows = { $piece } follows suit with { heroic-kind }, for free.
no-might = { $piece } is not a hero of { $side } with enough Might.
not-engaged = { $piece } { AGREE($piece, "touches", "touch") } no enemy.
heroic-already = { $piece } already { AGREE($piece, "has", "have") } a heroic fight.
no-command = { $piece } cannot call an action for { $other }.
out-of-command = { $other } { AGREE($other, "is", "are") } { $distance }″ away, and { $piece } commands within { $reach }″.
power-not-now = { $piece } may use { $ability } only in { AGREE($piece, "its", "their") } side’s part of the { WORD($phase) } phase.
power-spent = { $piece } { AGREE($piece, "has", "have") } no use of { $ability } left for now.
power-idle = { $ability } would do nothing now.

## Initiative

initiative-bonus = { $side }: { SIGNED($by) } for { $ability }, which makes { $total }.

## Joining and leaving

beyond-its-move = { $other ->
        [none] That place
       *[other] { $other }
    } is { $distance }″ from where { $piece } began the phase, and its Move is { $most }″.
carried-too-far = { $other } { AGREE($other, "has", "have") } carried { $piece } { $distance }″ from where it began the phase, beyond its Move of { $most }″: it stays there this round.
leader-stays = { $piece } leads { $other }, and never leaves it.
will-not-be-joined = { $piece } cannot join { $other }, because of { $ability }.

## Duels

calls-duel = { $piece } calls a heroic duel.
ask-rival = Which hero does { $piece } challenge? { $side } chooses.
challenges = { $piece } challenges { $other }.
stands-in = { $piece } takes up the challenge in place of { $other }.
duel-score = { $piece }: { $die } on the die + Fight { $fight }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } for abilities
    } = { $total }.
duel-drawn = The duel is drawn.
duel-won = { $piece } beats { $other } by { $margin }.
duel-hits = { $piece } takes { $hits ->
        [0] no hit
        [one] 1 hit
       *[other] { $hits } hits
    }{ $count ->
        [0] {""}
       *[other] , and { $other } { AGREE($other, "takes", "take") } { $count }
    }.
duelled-already = { $piece } has already made a challenge this round.
will-not-duel = { $piece } takes no part in duels, because of { $ability }.
no-rival = { $other } is not an enemy hero in contact with { $piece }.

## Magic

casts = { $piece } casts { $ability }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }{ $need ->
        [none] {""}
       *[other] , needing { $need }+
    }.
spell-undone = { $ability } comes to nothing.
ask-resist = { $ability } is aimed at { $piece }. Does a hero of { $side } spend Might to resist it, on a { $need }+?
ask-resist-typed = { $ability } is aimed at { $piece }. { $side } may have a hero resist it with Might, on a { $need }+, or pass.
resists = { $piece } sets a will of iron against { $ability }, needing { $need }+.
will-result = { $resisted ->
        [yes] { $piece } resists, and { $ability } comes to nothing.
       *[no] { $piece } fails to resist { $ability }.
    }
cannot-resist = { $piece } is not a hero in { $other } with enough Might.
focuses = { $piece } needs { $need }+ to keep its focus for another spell.
focus-result = { $kept ->
        [yes] { $piece } may cast again.
       *[no] { $piece } loses its focus, and casts no more this round.
    }
not-a-spell = { $ability } is not a spell.
not-a-spell-typed = { $ability } is not a spell: give the order “use”.

## Faults in files

heroes-only = only a hero has “{ $field }”: add kind = "hero"
spells-need-mastery = spells need a “mastery” of 1 or more

## Help

help-join = Put a hero inside a formation within its Move of where it began the phase.
help-leave = Take a hero out of its formation, to a point within its Move of where it began the phase.
help-heroic = Spend 1 Might for a hero’s formation to act, or to fight, before the others.
help-duel = Spend 1 Might for a hero to challenge an enemy hero in contact.
help-resist = Spend 1 Might for a hero to cancel a spell on its formation, on a 4+.
help-use = Use an epic action, or another special rule.

## Words

word-use = use
word-card = play
word-duel = duel
word-duel-table = the duel’s blows
word-resist = resist
word-will = Will of Iron
word-focus = Focus
word-epic = Might
word-surcharge = extra Might
word-calls = calling an action
word-spends-might = spending Might
word-challenged = challenged to a duel
word-wins-duel = winning a duel
word-duel-ends = after a duel
word-casts = casting a spell
word-is-bewitched = under a spell
word-free-might = free Might
word-free-epic = free epic actions
word-might-cost = Might to pay
word-duel-dice = duel dice
word-spell-strength = Strength of spells
word-command = Command
word-darkness = Darkness
word-ruin = Ruin
word-wilderness = Wilderness
word-rival = rival
word-formation = formation
