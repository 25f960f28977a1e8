## What is asked

ask-roll = { roll-asked }{ $need ->
        [none] {""}
       *[other] , needing { $need }+
    }.
ask-roll-total = { roll-asked }, needing { $goal } or { $or_less ->
        [yes] less
       *[no] more
    }.
roll-asked = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "rolls", "roll") } { $dice }d{ $sides } for { WORD($purpose) }
ask-draw = Which card does { $side } draw?
ask-draw-typed = { $side } draws a card.
ask-window = Does { $side } react?
ask-window-typed = { $side } may react, or pass.
ask-within = Which pieces are within { $reach }″ of { $piece }?

## The log

round-begins = Round { $round } of { $rounds }.
activates = { $side } activates { $piece }.
roll-limited = This roll calls for { $dice } dice. The limit is { $limit }, so the rest are not thrown.
rolled = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "rolls", "roll") } for { WORD($purpose) }: { $faces }.
rolled-sum = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "rolls", "roll") } { $dice }d{ $sides } for { WORD($purpose) }: { $faces ->
        [none] { $total }
       *[other] { $dice ->
            [1] { $total }
           *[other] { $faces } → { $total }
        }
    }.
rolled-pool = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "rolls", "roll") } { $dice }d{ $sides } for { WORD($purpose) }, needing { $need }+: { $faces ->
        [none] {""}
       *[other] { $faces } →{" "}
    }{ $successes ->
        [one] 1 success
       *[other] { $successes } successes
    }.
drew = { $side } draws { $card }.
drew-unseen = { $side } draws a card.
wounded = { $piece } { AGREE($piece, "takes", "take") } { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    } ({ $left } of { $life } left).
healed = { $piece } { AGREE($piece, "heals", "heal") } { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    } ({ $left } of { $life } left).
removed = { $piece } { AGREE($piece, "is", "are") } out of the game.
state-given = { $piece } { AGREE($piece, "is", "are") } { WORD($state) } { duration }.
state-ends = { $piece } { AGREE($piece, "is", "are") } no longer { WORD($state) }.
modified = { $piece } { AGREE($piece, "has", "have") } { SIGNED($by) } { WORD($figure) } { duration }.
duration = { $rounds ->
        [0] for this round
        [one] for this round
       *[other] for { $rounds } rounds
    }
effect-ends = { $ability } wears off { $piece }.
ability-triggered = { $piece }: { $ability } takes effect.
ability-text = { $ability }, for the players to apply: { $text }
overridden = { $side } overrules the referee{ $command ->
        [none] {""}
       *[other] {" "}to { $command }
    }.
overridden-typed = { $side } overrules the referee: { $command }
auto-pass = { $on ->
        [yes] { $side } skips optional reactions.
       *[no] { $side } is offered optional reactions again.
    }
save-resumed = A rule has changed since this game was saved, so it resumes from the start of the step under way.
save-resumed-round = { $round ->
        [0] A rule has changed since this game was saved, so it resumes from its start.
       *[other] A rule has changed since this game was saved, so it resumes from the start of round { $round }.
    }
tally-destroyed = { $side } has destroyed { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
won = { $side } wins.
drawn = The game is a draw.

## Refusals

not-now = That cannot be played now. { $asked }
not-now-typed = “{ $verb }” cannot be played now. { $asked }
not-your-turn = It is not { $side }’s turn. { $asked }
not-your-side = Only { $side } may set that.
not-an-option = That is not one of the choices.
not-an-option-typed = That is not one of the choices: { $options }.
not-one-of = “{ $word }” is not one of: { $known }.
game-over = The game is over.
command-empty = Type a command.
command-several = Give one command at a time.
command-too-long = A command may have { $limit } characters at most.
command-incomplete = The command is incomplete. Write: { $usage }
command-unexpected-word = “{ $word }” does not fit there. Write: { $usage }
unknown-verb = “{ $word }” is not a command.{ did-you-mean }
unknown-piece = No piece is called “{ $word }”.{ did-you-mean }
did-you-mean = { $near ->
        [none] {""}
       *[other] {" "}Did you mean: { $near }?
    }
unknown-bot = There is no bot called “{ $word }”. The bots are: { $known }.
answer-range = Answer with a whole number from { $low } to { $high }.
roll-count = This roll takes { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, not { $given }.
roll-face = A die of { $sides } sides cannot show { $face }.
roll-total = The result must be from { $low } to { $high }, not { $total }.
roll-no-naturals = No rule counts the 6s or the 1s of this roll.
roll-impossible = { $dice }d6 that need { $need }+ cannot give those counts.
roll-both = Give the faces or the result, not both.
roll-needs-faces = This roll needs the face of each die ({ $dice }).
roll-fixed = The number of dice of this roll cannot be changed.
roll-no-target = This roll is a sum, so it has no score to reach.
no-such-power = { $piece } { AGREE($piece, "has", "have") } no such power.
no-such-power-typed = { $piece } { AGREE($piece, "has", "have") } no power called “{ $word }”. Its powers: { $known }.
power-conditions = { $piece } { AGREE($piece, "does", "do") } not meet the conditions of { $ability }.
power-takes-no-target = { $ability } takes no target.
power-target = { $ability } needs a target in play: { WORD($kind) }.
power-range = { $distance ->
        [none] { $target } { AGREE($target, "is", "are") } out of range
       *[other] { $target } { AGREE($target, "is", "are") } { $distance }″ away
    }, and { $ability } reaches { $range }″.
no-odds = This game does not give the odds of an attack.
no-free-actions = This game has no free actions.
place-it-first = { $piece } { AGREE($piece, "is", "are") } not in play. Put the piece back on the table first.
place-it-first-typed = { $piece } is not in play. Bring it back first with: override place { $id }
out-of-range = { $value } is not from { $low } to { $high }.
cannot-allow = Even an override cannot allow that. { $why }
undo-nothing = There is nothing to undo.
undo-after-roll = Dice have been rolled since, so undoing needs the opponent’s consent.
undo-not-yours = The last command was the opponent’s, so undoing needs their consent.
not-in-play = { $piece } { AGREE($piece, "is", "are") } not in play.

save-not-one = this is not a game saved by Arbitre
save-too-new = it was saved by a newer Arbitre (version { $version } of the format; this one reads up to { $known })
save-damaged = the save is damaged ({ $cause })

## Help

help-activate = Choose the piece that acts next.
help-pass = Decline, or give up your turn where the rules allow it.
help-end = Finish, or decline what is offered.
help-use = Use one of a piece’s powers.
help-roll = Give the faces or the result, or let the referee throw.
help-roll-typed = Give the faces (roll 6 5 2) or the result (roll =2), or let the referee throw (roll).
help-drew = Name the card that you drew from your own deck.
help-card = Play a card from your hand.
help-answer = Tell the referee what is on the table.
help-answer-typed = Tell the referee what is on the table: yes, no, a number, some pieces, or none.
help-auto-pass = Let optional windows pass by themselves, or stop doing so.
help-override-wounds = Set the wounds that a piece has taken.
help-override-place = Put a piece somewhere, or bring it back into play.
help-override-state = Give a piece a state for some rounds; 0 takes it away.
help-override-side = Set a side’s points or one of its counters.
help-override-action = Grant a piece a free action.
help-override-roll = Change the dice of the roll awaited, and the score that they need.
help-override-allow = Play a command that the referee has refused.

## Words

word-red = Red
word-blue = Blue
word-yes = yes
word-no = no
word-none = none
word-life = Life
word-game-round = round
word-points = points
word-card = a card
word-reroll = the reroll
word-deployment = deployment
word-self = itself
word-ally = an ally
word-friend = itself or an ally
word-enemy = an enemy
word-other = the other party
word-core = core
word-reference = reference
word-house = house
