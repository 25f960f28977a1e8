ask-order = { $piece } may walk, strike or pass.
strikes = { $piece } strikes { $target }.
scores = { $piece } is on the hill: { $side } now has { $points }.
out-of-reach = { $piece } can only strike an enemy that it sees within its range, and { $target } is not one.
one-hill = a game of Hilltop needs exactly one objective, the hill

help-walk = Move along a path, up to the piece’s Move.
help-strike = Strike an enemy in sight and in range.

word-hilltop = Hilltop
word-climbing = climbing
word-walk = walk
word-strike = strike
word-pass = pass
word-hits = hits
word-move = Move
word-dice = Dice
word-range = Range
word-wounds = when it wounds
