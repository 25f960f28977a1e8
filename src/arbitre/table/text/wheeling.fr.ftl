obstructed-misses = Avec ce cap, { $piece } passerait à côté de { $other }.
obstructed-unaligned = Cela n’alignerait { $piece } ni entièrement ni à moitié sur { $other }.
