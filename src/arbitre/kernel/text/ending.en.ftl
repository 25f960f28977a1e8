## The goal

goal-destruction = Be the last side standing, or have destroyed the most points when round { $rounds } ends.

## Why a game ended

won-by-survival = { $side } is the last side standing.
won-by-points = { $side } wins on points, by { $score } to { $rival }.
won-by-destruction = { $side } has destroyed the most points, by { $score } to { $rival }.
won-by-concession = { $side } wins by concession.
drawn-by-survival = No side is left standing.
drawn-by-tie = Nothing separates the sides.

## Ending early

concedes = { $side } concedes.
out-already = { $side } is already out of the game.
do-concede = Concede
menu-concede = Concede
help-concede = Give up the game.
do-override-stop = Stop the game and score it
menu-override-stop = Stop and score
help-override-stop = End the game now, and score it as after its last round.
