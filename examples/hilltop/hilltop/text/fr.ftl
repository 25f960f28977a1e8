ask-order = { $piece } peut marcher, frapper ou passer.
strikes = { $piece } frappe { $target }.
scores = { $piece } tient la colline : { $side } passe à { $points }.
out-of-reach = { $piece } ne peut frapper qu’un adversaire en vue et à sa portée, et { $target } n’en est pas un.
one-hill = une partie du Sommet demande un seul objectif, la colline

help-walk = Suivre un chemin, dans la limite du déplacement de la pièce.
help-strike = Frapper un adversaire en vue et à portée.

word-hilltop = Le Sommet
word-climbing = ascension
word-walk = marcher
word-strike = frapper
word-pass = passer
word-hits = touches
word-move = Déplacement
word-dice = Dés
word-range = Portée
word-wounds = quand elle blesse
