ask-hexes-to = How many hexes is it from { $piece } to { $target }?
ask-hex-arc = { AGREE($piece, "Is", "Are") } { $piece } to the front, flank or rear of { $target }?
ask-hex-in-sight = { AGREE($piece, "Does", "Do") } { $piece } see { $target }?
ask-hex-in-cover = { AGREE($piece, "Is", "Are") } { $piece } in cover?
ask-seen-from = Which pieces { AGREE($piece, "does", "do") } { $piece } see?
ask-sharing-hex = Which pieces are in the same hex as { $piece }?
ask-grouped = Does each of { $piece }, { $pieces } touch another of them?
ask-routs-off = Move { $piece } { hex-count } { hex-refuge }, and on to the first empty hex; if that would cross an enemy unit, take the next best way. Does it leave the table, or have no way out?
ask-on-objective = Which pieces stand on objective { $objective }?

hex-count = { $hexes ->
        [one] 1 hex
       *[other] { $hexes } hexes
    }
hex-refuge = { $refuge ->
        [edge] toward the nearest edge
       *[cover] toward cover, or else away from the enemy
    }

hex-facing = { $piece } must face a side of the hex.
hex-facing-typed = { $piece } cannot face { $facing }°: a facing is a multiple of 60.
hex-off-table = { $piece } must stand in a hex of the table.
hex-off-table-typed = { $piece } cannot stand at { $at }: the hexes run from 0,0 to { $column },{ $row }, in whole numbers.
hex-taken = { $piece } cannot share a hex with { $other }.
hex-taken-typed = { $piece } cannot share { $at } with { $other }.
hex-too-near = { $piece } would be at a distance of { $distance } from { $other }, and must stay at least { $least } hexes away.

hex-table-size = the size of a table of hexes is two whole numbers, { $most } at most
terrain-needs-hexes = this game is played on hexes: give the terrain `hexes`, such as [[3, 4], [3, 5]], and no polygon
no-such-hex = this is not a hex of a table of { $columns } columns and { $rows } rows, counted from 0
objective-closed = no piece could enter this objective’s hex

word-north = north
word-south = south
word-east = east
word-west = west
