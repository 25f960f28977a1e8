offer-units = { $neutral ->
        [yes] Neutral combat units
       *[no] Combat units
    }
offer-commanders = { $neutral ->
        [yes] Neutral commanders
       *[no] Commanders
    }
offer-attachments = { $neutral ->
        [yes] Neutral attachments
       *[no] Attachments
    }
offer-ncus = { $neutral ->
        [yes] Neutral non-combat units
       *[no] Non-combat units
    }
unread-no-definitions = abilities.json was not found with the faction’s file, so its units’ abilities have only their names
unread-undefined = “{ $name }” is not in abilities.json
unread-kind = the type “{ $found }” was read as { $kind }
unread-range = the range of “{ $name }” is not given, and was taken to be { $inches }″
unread-unpriced = the cost of { $name } cannot be read, and counts as 0
unread-unchecked = this requirement is not checked: “{ $text }”
limit-commander = { $count ->
        [0] The army needs a commander
       *[other] The army may have only one commander, and has { $names }
    }
limit-character = { $name } is a character, and may be in the army only once
limit-neutrals = The army spends { $found } pts on neutrals, and may spend { $limit } ({ $percent }%)
limit-no-neutrals = This faction takes no neutrals, and the army has { $names }
limit-unattached = { $name } must join a unit
limit-attachments = { $name } may have only one attachment, and has { $names }
limit-card-needs = { $name } needs one of these in the army: { $names }
limit-card-excludes = { $name } may not be in an army with { $names }
limit-card-joins = { $name } may only join a unit with { $names }
limit-card-led-by = { $names } must be attached to { $name }
limit-card-at-most = The army may have at most { $count } × { $name }{ $names ->
        [none] {""}
       *[other] {" "}for each unit of { $names }
    }
limit-card-summoned = { $name } is not bought: an ability brings it into play
