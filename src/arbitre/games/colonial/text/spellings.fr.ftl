verb-leader = chef
verb-command = commander
verb-reroll = relancer
verb-assign = attribuer
verb-move = déplacer
verb-square = carré
verb-keep = garder, conserver
verb-fire = tirer
verb-fight = combattre
verb-draw = piocher
verb-wave = vague

choice-north = nord
choice-south = sud
choice-east = est
choice-west = ouest

field-bases = socles
field-move = mouvement
field-range = portée
field-fire = tir
field-disciplined = discipline
field-skirmisher = tirailleur
field-ferocious = féroce
field-die = dé
field-staff = état-major
field-radius = rayon
field-valour = bravoure
