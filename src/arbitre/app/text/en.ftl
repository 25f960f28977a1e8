## Requests

no-body = The request has no body: send a JSON object.
bad-request = The request is malformed: { $cause }
too-deep = The request is nested too deeply.
body-too-large = A request may have { $limit } kB at most.
no-such-route = There is nothing at this address.
wrong-method = This address does not take { $method }.
no-such-language = “{ $word }” is not one of the languages: { $known }.
server-fault = Arbitre has met a fault of its own. The details are in the server’s terminal or, with no server, in the browser’s console.
disk-unreadable = The server could not read from its disk ({ $cause }).
database-damaged = The server’s file of games is damaged ({ $cause }). Whoever runs it should put back a copy.
game-damaged = This game was damaged where it is stored, and cannot be opened. Resume it from a save or a backup, if you have one.
turn-damaged = That moment of the game was damaged where it is stored, and cannot be brought back.
file-damaged = This file was damaged where it is stored. Upload it again.
game-went-back = This game was damaged where it is stored. It went back to its last sound turn, { $commands ->
        [one] one command
       *[other] { $commands } commands
    } earlier.
disk-refused = Nothing has changed, because the server could not write to its disk ({ $cause }).
command-or-verb = Give one of “command” and “verb”, or for a preview “drag”.
no-such-slot = “{ $verb }” has no slot called “{ $word }”. Its slots: { $known }.
armies-alone-only = “objectives” and “rounds” are for a game of two armies alone: a scenario has its own.
scenario-or-armies = Give a “scenario”, or else a “ruleset” and “armies” for each of its sides.

## Games

no-such-game = There is no such game.
no-such-version = The game has only come to version { $version }.
no-such-army = “{ $word }” is neither a bundled army nor a stored one.
no-such-catalogue = That catalogue is no longer here. Import the same files again, and its lists will open.
catalogue-needs-system = { $files ->
        [none] { $word } needs its game system, which holds its shared rules. Choose the .gst file too.
       *[other] { $word } needs the files that come with it. Choose these too: { $files }.
    }
no-such-list = There is no such list. It may have been deleted.
list-without-army = No unit of this list has a profile that Arbitre can use.
not-your-catalogue = Only the browser that imported this catalogue may share or delete it.
not-your-army = Only the browser that saved this army may share or delete it.
not-your-scenario = Only the browser that saved this scenario may share or delete it.
no-such-file = It is no longer here.
unnamed-army = Unnamed army
unnamed-scenario = Untitled scenario
draft-unplayable = This scenario cannot be played yet: { $cause }
no-such-scenario = “{ $word }” is neither a bundled scenario nor an uploaded one.
no-lesson = This game has no guided first game.
no-such-ruleset = There is no game called “{ $word }”. The games are: { $known }.
no-such-rule = There is no rule called “{ $word }”.
no-such-side = No side is called “{ $word }”. The sides are: { $known }.
no-such-piece = This game has no piece called “{ $word }”.
no-such-link = There is no such link.
bot-needs-map = A bot cannot move real miniatures: it plays only on a measured table.
stale = The game has moved on since then.
nothing-beyond = That cannot be played until the optional reaction has been played or declined.
not-movable = { $piece } cannot be moved now.
no-meaning = { $piece } cannot go there.
no-hint = No hint could be found in time.
hidden-by-master = Hidden by the game master.

## Seats

unknown-token = This link holds no seat in this game, or no longer does.
spectator = A spectator cannot do that. Open a seat’s link.
not-awaited = It is not your turn: the game is waiting for { $name }.
not-your-seat = You do not hold the seat “{ $word }”.
not-asked = That proposal is not yours to answer.
master-only = Only the game master may do that.
every-seat-needed = Only a link that holds every seat may do that.
figures-hidden = Only the game master may do that while figures are hidden.
invite-used = This invitation has already been used or replaced. Ask for a new one.
save-needs-consent = A save shows the hands and the dice to come, so the other players must agree first.
proposal-gone = That proposal has been withdrawn or replaced.
proposes-undo = { $names } { AGREE($names, "asks", "ask") } to take back { $line ->
        [none] their last choice
       *[other] “{ $line }”
    }{ $followed ->
        [yes] , and what followed:
       *[no] {"."}
    }
proposes-override = { $names } { AGREE($names, "asks", "ask") } to { $command ->
        [none] overrule the referee
       *[other] { $command }
    }{ $was ->
        [none] {""}
       *[other] , from { $was }
    }.
proposes-save = { $names } { AGREE($names, "asks", "ask") } to download the save, which shows { $hidden ->
        [yes] the hidden figures
       *[no] the hands
    } and the dice to come.
proposal-ended = The request { $kind ->
        [undo] to undo
        [save] for the save
       *[override] to overrule the referee
    } { $ending ->
        [agreed] was accepted.
        [refused] was refused.
        [withdrawn] was withdrawn.
        [replaced] was replaced by a newer request.
        [cancelled] was dropped, because a seat changed hands.
        [expired] was accepted, but the game has moved on since. Ask again if you need it.
       *[lapsed] lapsed: the game moved on before it was answered.
    }
seat-joined = { $names } has joined the game.
seat-offered-again = A new invitation was made for the seat of { $names }.
seat-taken-again = The seat of { $names } was taken with a new invitation. Whoever took it sees all that this side may see, and its earlier link no longer works.
seat-recovered = { $names ->
        [none] The game master’s place
       *[other] The seat of { $names }
    } was given again by whoever runs the server. Its earlier link no longer works.
no-such-place = That seat has changed hands since this list was made. Load it again.
not-the-recovery-key = This recovery link does not work: it changes each time that Arbitre starts. Open the one that Arbitre’s terminal shows now.

## The game master

the-master = The game master
overridden-by-master = The game master overrules the referee{ $command ->
        [none] {""}
       *[other] {" "}to { $command }
    }.
overridden-by-master-typed = The game master overrules the referee: { $command }
wounded-hidden = { $piece } { AGREE($piece, "is", "are") } wounded.
healed-hidden = { $piece } { AGREE($piece, "recovers", "recover") } some life.
party-needs-name = Give the party a name.
party-all-fallen = Every fighter of { $name } has fallen, so there is no party to keep.

## Limits

too-many-games = Arbitre holds { $limit } games, which is its limit. Delete some.
too-many-new-games = This server starts { $limit } games a minute at most. Try again shortly.
too-many-files = Arbitre keeps { $limit } files and { $megabytes } MB at most.
too-many-uploads = This server takes { $limit } files a minute at most. Try again shortly.
name-too-long = The name “{ $start }…” has { $length } characters, and the most is { $limit }.
text-too-long = The text “{ $start }…” has { $length } characters, and the most is { $limit }.
too-much-text = With each piece’s profile written out, this file has more than { $limit } characters of text, which is the most.
too-many-corners = The terrain and the zones have { $corners } corners in all, and the most is { $limit }.
too-much-work = The referee gave up after { $limit } seconds of work. Try something simpler: a shorter move, fewer pieces or plainer terrain.
options-cut-short = This table is too intricate for the referee to find every choice in { $limit } seconds, so only some are offered. You can still drag a piece, or undo.
too-many-commands = A game may have { $limit } commands at most.
too-many-changes = A game takes { $limit } commands a minute at most. Try again shortly.
too-many-jobs = This server is running { $limit } tests, which is its limit. Try again shortly.
too-many-new-jobs = This server starts { $limit } tests a minute at most. Try again shortly.
no-such-job = This test was interrupted, and cannot be taken up again.
job-too-slow = This is too slow to test here: one step took more than { $limit } seconds.
review-needs-consent = { $over ->
        [yes] A review would show the figures that the game master keeps hidden.
       *[no] A review gives advice and shows the hands, so it waits for the end of the game, or for the other players to agree to a save.
    }
review-too-large = This game has { $count } pieces, and the most that can be reviewed here is { $limit }. Download its save, and give it to “arbitre review”.
review-stale = The game has changed since this review. Reload the page to review it again.
no-such-decision = This game has only { $count } decisions that can be played again, numbered from 0.
study-too-large = This scenario has { $count } pieces, and the most that can be tested here is { $limit }.
too-many-hints = A game gives { $limit } hints a minute at most. Try again shortly.
too-many-pages = A link may be open in { $limit } pages at most.
too-many-links = A game may have { $limit } links at most.
too-many-handovers = Seats may change hands { $limit } times at most in a game.
too-many-ids = Ask for { $limit } games at most.

## The slots of commands

word-action = action
word-answer = answer
word-at = place
word-counter = counter
word-dice = dice
word-faces = faces
word-facing = facing
word-id = id
word-need = score needed
word-path = path
word-piece = piece
word-pieces = pieces
word-power = power
word-profile = profile
word-rounds = rounds
word-side = side
word-state = state
word-target = target
word-to = destination
word-total = result
word-value = value
word-weapon = weapon
word-wounds = wounds
word-command = command
word-shares = shares
word-units = units
word-setting = setting
word-on = on
word-off = off
word-face = face
word-edge = edge
word-effect = effect
word-amount = number
word-recover = take back from the discards
word-search = take from the deck
word-manner = manner
word-left = left
word-right = right
word-back = back
word-forwards = forwards
word-way = way
word-zone = zone
word-distance = distance
word-formation = formation

## The army editor’s forms

field-name = name
field-description = description
field-id = short name, for the terminal
field-extra-points = points beyond its units
field-edition = rules
field-options-edition-none = as the armies ask
field-options-edition-source = the source text’s
field-options-edition-published = the published game’s
field-side-edition = rules that its army asks for
field-side-edition-none = no preference
field-side-edition-source = the source text’s
field-side-edition-published = the published game’s
field-points-to-win = points to win
field-kind = kind
field-in-profile = already counted in its figures
field-abilities = abilities
field-cost = cost
field-range = range
field-wounds = wounds inflicted
field-rounds = rounds that it lasts
field-count = number
field-states = states at the start
field-arrives = round of arrival
field-in = starts inside
field-entry-wounds = wounds already taken
word-summoned = summoned
word-d3 = D3
word-d6 = D6
