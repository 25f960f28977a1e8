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
COURAGE = "war-of-the-ring.courage"
DISORDER = "war-of-the-ring.disorder"
FIGHTS = "war-of-the-ring.fights"
HERO_COMPANY = "war-of-the-ring.hero-company"
MONSTERS = "war-of-the-ring.monsters"
ORDER = "war-of-the-ring.order"
PANIC = "war-of-the-ring.panic"
REROLLS = "war-of-the-ring.rerolls"
SAVES = "war-of-the-ring.saves"
SEPARATE = "war-of-the-ring.separate"
SHIELD = "war-of-the-ring.shield"
STALL = "war-of-the-ring.stall"
TERROR = "war-of-the-ring.terror"
WOUND = "war-of-the-ring.wound"

# Heroes.
HEROES = "war-of-the-ring.heroes"
MAGIC = "war-of-the-ring.magic"
MIGHT = "war-of-the-ring.might"

# The referee's own.
ABILITY = "arbitre.ability"
VICTORY = "arbitre.victory"
