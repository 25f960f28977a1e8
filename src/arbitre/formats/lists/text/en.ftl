## Refusals

zip-too-large = unzipped, the file is over the limit of { $limit } MB or { $files } files
zip-damaged = this zip archive is damaged, has a password or is packed in an unusual way
zip-not-one = the archive should hold one list, and holds { $count }
xml-entities = this XML declares a document type or entities, which no army list needs; it was not read
xml-syntax = this is not valid XML
xlsx-damaged = this is not a workbook that can be read; save it again as xlsx or CSV
spreadsheet-format = this kind of document cannot be read; save it as xlsx or CSV, with no password
not-a-list = this is not a roster, a catalogue or a game system of BattleScribe or New Recruit, nor a file of cards
only-serves = this file has no units: import a faction’s file, and it will be read with it
list-damaged = this entry cannot be read: { $cause }
not-a-catalogue = this is not a catalogue of one of our games
no-legal-list = no legal list of { $points } pts was found in this catalogue
not-on-offer = “{ $word }” is not on offer here
already-ours = this is one of Arbitre’s own files, and needs no import
list-malformed = “{ $field }” should be a list of entries
list-number = “{ $found }” cannot be its { $field }
links-too-many = with its links followed, the file is over the limit of { $limit } MB
list-of-another-game = this list is for { $found }, not { $wanted }
list-needs-source = this reads as a text list, which needs a catalogue or an army of one of our games to pick from (--with FILE); a spreadsheet needs a row of headings, such as “name” and “points”
no-units = no unit was found{ $causes ->
    [none] {""}
   *[some] : { $causes }
}
unit-unusable = too many of this unit’s figures are wrong
no-name-column = no column is headed “name”; a spreadsheet needs a row of headings above its units
which-game = these columns suit several games; choose one (--ruleset) among { $known }
column-misspelt = unknown column “{ $word }”; did you mean “{ $nearest }”?
row-unnamed = this unit has no name
row-too-long = “{ $found }” is beyond the last heading; put any cell that holds the separator, such as "4,5", in quotes
quote-unclosed = a cell of this row opens a quote (") that is never closed
cell-is-date = the spreadsheet has turned this cell into a date; format it as text and type it again

## What was not understood

unread-of = { $names }: { $text }
unread-other-game = { $game ->
    [none] This list
   *[known] This list, for { $game },
} has no profiles that Arbitre can use: only its names, models and points were read
unread-no-profile = no profile that this game can use; it is counted, and is not in the army
unread-not-a-unit = “{ $name }”{ $points ->
    [0] {""}
   *[some] {" "}({ $points } pts)
} is not a unit, and is left out
unread-army-rule = “{ $name }”, a rule of the whole army, is left out
unread-attachment = The attachment “{ $name }” ({ $points } pts) is on no unit; a text list can put it on one
unread-attachment-placed = The list does not say which unit “{ $name }” joins; it was given to { $unit }
unread-broken-link = “{ $name }” is in a file that was not given, such as the game system (.gst)
unread-looping-link = “{ $name }” contains itself; it was read once
unread-modifier = Some of the catalogue’s conditional changes to “{ $name }” are not applied
unread-text-only = “{ $name }” is kept as text, for the players to apply
unread-partly = only part of “{ $name }” is applied; the players apply the rest of its text
unread-figure = { $field } { $found } cannot be used
unread-read-as = { $field } “{ $found }” was read as { $value }
unread-statline = the profile “{ $name }” is left out
unread-gear = “{ $name }” is paid for, and has no effect here
unread-cards = the list gives only the names of these cards, so they are not in the deck: { $names }
unread-column = The column “{ $name }” is not a field of this game
unread-row = Row { $row } is not a unit: { $text }
unread-cell = “{ $text }”, in { $place }, is under no heading
unread-sheet = The sheet “{ $name }” was not read
unread-line = Line { $line }: “{ $text }” was not found{ $nearest ->
    [none] {""}
   *[some] ; did you mean “{ $nearest }”?
}
unread-other-points = Line { $line }: the list says { $given } pts, and its source { $points }, which is kept
unread-cannot-join = Line { $line }: { $name } cannot join { $unit }, and starts alone
unread-gone = “{ $name }” is no longer in the catalogue, and is left out
unread-refused = A file beside the catalogue could not be read: { $cause }
unread-idle = “{ $name }” cannot act without { $lacks }, and is kept as text
unread-differs = the text of “{ $name }” differs from the rule that Arbitre knows by that name, and is kept as text

## What the referee does with a rule

reading-reminder = The players apply it, from its text.
reading-partial = The players apply the rest, from its text.
reading-in-figures = It is in the unit’s figures.
reading-idle = On { $unit }, it cannot act without { $lacks }.
reading-differs = On { $unit }, its text differs from the rule that Arbitre knows by that name, so the players apply it.

## A catalogue’s limits

limit-points = The list costs { $found } pts, over its limit of { $limit }
limit-hidden = The catalogue does not offer “{ $name }” with the rest of this list
limit-most = { $unit ->
    [none] The list
   *[some] { $unit }
} may have at most { $limit }{ $measure ->
    [percent] % of
    [points] {" "}pts of
   *[count] {" "}×
} “{ $name }”, and has { $found }
limit-least = { $unit ->
    [none] The list
   *[some] { $unit }
} must have at least { $limit }{ $measure ->
    [percent] % of
    [points] {" "}pts of
   *[count] {" "}×
} “{ $name }”, and has { $found }
