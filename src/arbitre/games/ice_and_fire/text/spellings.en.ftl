verb-manoeuvre = manoeuvre, maneuver
verb-attack = attack, shoot

choice-manoeuvre = manoeuvre, maneuver

field-kind = kind, type
