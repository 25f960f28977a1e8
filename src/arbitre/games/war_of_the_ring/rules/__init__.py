"""Rule ids."""

# The round, moving and shooting.
COLOURS = "war-of-the-ring.colours"
GAP = "war-of-the-ring.gap"
INITIATIVE = "war-of-the-ring.initiative"
MOVE = "war-of-the-ring.move"
OBJECTIVES = "war-of-the-ring.objectives"
RIDERS = "war-of-the-ring.riders"
SEQUENCE = "war-of-the-ring.sequence"
SIGHT = "war-of-the-ring.sight"
TERRAIN = "war-of-the-ring.terrain"
VOLLEY = "war-of-the-ring.volley"

# Charging and fighting.
ATTACKS = "war-of-the-ring.attacks"
BONUSES = "war-of-the-ring.bonuses"
CASUALTIES = "war-of-the-ring.casualties"
CHARGE = "war-of-the-ring.charge"
CONTACT = "war-of-the-ring.contact"
DISORDER = "war-of-the-ring.disorder"
FIGHTS = "war-of-the-ring.fights"
MONSTERS = "war-of-the-ring.monsters"
ORDER = "war-of-the-ring.order"
PANIC = "war-of-the-ring.panic"
SEPARATE = "war-of-the-ring.separate"
SHIELD = "war-of-the-ring.shield"
WOUND = "war-of-the-ring.wound"

# Heroes.
HEROES = "war-of-the-ring.heroes"
MAGIC = "war-of-the-ring.magic"
MIGHT = "war-of-the-ring.might"

# The referee's own.
VICTORY = "arbitre.victory"
