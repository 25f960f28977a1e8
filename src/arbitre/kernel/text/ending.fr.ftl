## The goal

goal-destruction = Restez le dernier camp en lice, ou ayez détruit le plus de points à la fin du tour { $rounds }.

## Why a game ended

won-by-survival = Il ne reste que { $side } en lice.
won-by-points = { $side } l’emporte aux points, par { $score } à { $rival }.
won-by-destruction = { $side } a détruit le plus de points, par { $score } à { $rival }.
won-by-concession = { $side } l’emporte par abandon.
drawn-by-survival = Il ne reste aucun camp en lice.
drawn-by-tie = Rien ne départage les camps.

## Ending early

concedes = { $side } abandonne.
out-already = { $side } n’est déjà plus en lice.
do-concede = Abandonner
menu-concede = Abandonner
help-concede = Abandonner la partie.
do-override-stop = Arrêter la partie et compter les points
menu-override-stop = Arrêter et compter les points
help-override-stop = Terminer la partie maintenant, et compter les points comme après le dernier tour.
