ask-arc = In which arc of { $target } does most of { $piece } stand?
ask-sees-ahead = Does { $piece } see { $target } out of its front arc?

obstructed-no-room = { $piece } has no room to land against { $other }.

word-front = front
word-flank = flank
word-rear = rear
