# A spreadsheet’s headings, besides the fields of the game’s profile.
column-name = name, unit, unit name, profile, fighter, formation
column-points = points, pts, cost
column-abilities = abilities, ability, rules, special rules
column-notes = notes, note, description, comment, comments, remarks
column-count = count, number, quantity, qty

# Its cells: one that holds nothing, a tick, and the first of a row of sums, which may follow a prefix.
cell-empty = n/a, na, null
cell-tick = x
cell-sum = total, totals, sum
cell-sum-prefix = grand, sub

# A pasted list: what follows a price, and what stands between a unit and its options.
list-points = points, point, pts, pt
list-joiner = with, and, led by
# Lines that name no unit: “title: …”, “caption: …” and the heading of a section.
list-title = name, list, army, faction
list-caption = points, point, total, activations, commander, categories, rules, profiles
list-section = units, combat units, non-combat units, ncu, ncus, created with BattleScribe
