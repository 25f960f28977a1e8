obstructed-misses = With that facing, { $piece } would run past { $other }.
obstructed-unaligned = That would align { $piece } neither fully nor by half with { $other }.
