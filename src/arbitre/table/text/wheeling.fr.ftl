obstructed-misses = Dans cette direction, { $piece } { AGREE($piece, "passerait", "passeraient") } à côté de { $other }.
obstructed-unaligned = Cela n’alignerait { $piece } ni entièrement ni à moitié sur { $other }.
