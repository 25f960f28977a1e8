## The command line

usage-missing = { $option } is missing. See: { $command } --help
usage-value = { $option }: { $detail }. See: { $command } --help
usage-unknown = There is no option { $option }.{ did-you-mean } See: { $command } --help
usage-wrong = { $detail } See: { $command } --help
scenario-missing = Name a scenario or a save. To list the bundled scenarios: arbitre play
scenarios-next = To play one: arbitre play { $id } --seat { $seat }=tactician
seat-form = --seat takes a side and a bot, as in { $example }=tactician, not “{ $word }”.
seat-unknown = --seat: no side is called “{ $word }”. The sides are: { $known }.
seat-twice = --seat gives { $word } to two players.
contradicts-save = { $file }: this game was not begun with { $option } { $value }. Leave { $option } out to go on with it.
save-over-other = { $file }: this file is not a saved game, so it is left as it is. Save under another name.
save-over-other-game = { $file }: this file holds another saved game, so it is left as it is. Save under another name, or play with --save { $file } --overwrite.
save-replace = { $file } holds a saved game already. Replace it? (yes/no)
script-refused = { $file }: line { $line }: [{ $rule }] { $reason }
script-ended = The script has run out. { $asked }

## Checking files

quoted-name = { $name ->
        [none] {""}
       *[other] {" "}“{ $name }”
    }
sound-scenario = { $file }: a sound { $ruleset } scenario{ quoted-name }, of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }. Pieces: { $forces }.
sound-army = { $file }: a sound { $ruleset } army{ quoted-name }, of { $count ->
        [one] 1 piece
       *[other] { $count } pieces
    }{ $points ->
        [0] {""}
       *[other] {" "}and { score }
    }.
sound-save = { $file }: a sound { $ruleset } save{ quoted-name }, in round { $round } of { $rounds }. { $now }

## The manual

rules-index = To read a rule, or a game’s whole manual: arbitre rules ID
unknown-rule = No rule is called “{ $word }”.{ did-you-mean } For the index: arbitre rules

## The welcome

seat-humans = You play { $names }.
seat-bot = { $name } is the { $bot } bot.
win-limit = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
win-points = The side with most points after { win-limit } wins{ $points ->
        [0] {""}
       *[other] , or the first to { $points }
    }.
win-destroy = To win, destroy the enemy, or more of them within { win-limit }.
win-rule = The game lasts { win-limit } at most.
win-see = See: rule { $rule }
welcome-help = Type a command or its number; Tab completes. Also: help, options, hint, undo.

## The board

round = { $name } { $round } of { $rounds }
fact = { $name }: { $value }
score = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
cards-held = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
sequence-title = { $name }:
roster-waiting = to come:
roster-out = out:
terrain-blocking = blocking
terrain-cover = cover
terrain-difficult = difficult
terrain-impassable = impassable
legend-objective = objective
legend-zone = { $name }’s zone, { $low } to { $high }
legend-hands = ● hand ready  ○ spent  * lead weapon
legend-activated = activated
card-at = at { $at }
card-out = out of the game
card-waiting = not yet in play
card-changed = (printed { $printed }; { $causes })
card-if-in-range = (if in range)
card-granted = granted
card-suppressed = lost for now
card-places = { $unseen } not yet played, { $discarded } in the discards
card-attached = attached to { $ids }
likely-corrections = To apply { $name }, perhaps:
muted = { $ids ->
        [none] Nothing is muted.
       *[other] Muted: { $ids }. The game will not stop for them.
    }
card-used = { $count ->
        [one] (used)
       *[other] (used { $count } times)
    }
hand = { $count ->
        [0] { $name } has no card in hand.
       *[other] { $name }’s hand:
    }
hand-hidden = To see your cards and how they can be played, while the others look away: hand
refused-in-secret = That cannot be played. To see what can, while the others look away: hand
result-won = Game over: { $name } wins.
result-draw = Game over: a draw.

## The prompt

no-such-option = There is no option { $number }: they run from 1 to { $count }.
hint = The tactician would play: { $command }
no-hint = Only the dice or the table can answer this.
measure-what = Give two pieces or points, as in: measure PIECE x,y
nothing-to-measure = This game has no map to measure on.
not-on-the-map = { $word } is not on the map.
measured-edges = { $first } to { $second }: { $distance }″ from edge to edge.
measured-centres = { $first } to { $second }: { $distance }″ in a straight line, taking a piece at its centre.
measured-hexes = { $first } to { $second }: { $distance ->
        [one] 1 hex
       *[other] { $distance } hexes
    }.
undo-rolled = Dice have been rolled or a card drawn since “{ $command }”.
undo-others = “{ $command }” was another player’s command.
undo-consent = Does everyone consent to undoing it? (yes/no)
undo-declined = Nothing is undone.
undone = Undone: { $command }
saved = Saved in { $file }
resume = To go on:
map-scrolled = (Enter shows the position again.)

## Help. The first word of a `meta-…` message is the command itself.

help-title-terminal = At any time
help-title-now = Now
help-other-verbs = When the position allows: { $verbs }.
help-notation = A point is x,y from the bottom-left corner, and a path is its waypoints. [Brackets] may be left out. You need not keep to the points listed. For every verb, with the overrides: help all
help-rule = See: rule { $rule }
terminal-help = { $verb } [VERB]
terminal-help-help = This list, or what a verb does.
terminal-options = { $verb }
terminal-options-help = All the numbered commands.
terminal-map = { $verb }
terminal-map-help = The map, as large as it can be.
terminal-show = { $verb } [ID]
terminal-show-help = A piece’s card, or the list of all pieces.
terminal-hand = { $verb }
terminal-hand-help = Your cards.
terminal-decks = { $verb } [CARD]
terminal-decks-help = Every card of the decks and the discards, or one in full.
terminal-mute = { $verb } [ID]
terminal-mute-help = Stop being asked about a card or an ability.
terminal-unmute = { $verb } [ID]
terminal-unmute-help = Be asked again about one, or about all.
terminal-log = { $verb } [N]
terminal-log-help = The whole log, or its last lines.
terminal-rule = { $verb } [ID]
terminal-rule-help = A rule, by default that of the last refusal.
terminal-measure = { $verb } A B
terminal-measure-help = The distance between two pieces or points.
terminal-hint = { $verb }
terminal-hint-help = What the tactician would play, and why.
terminal-undo = { $verb }
terminal-undo-help = Go back to your last decision.
terminal-save = { $verb } [FILE]
terminal-save-help = Save the game.
terminal-quit = { $verb }
terminal-quit-help = Save and leave.
