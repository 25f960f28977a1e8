ask-arc = In which arc of { $target } does most of { $piece } stand?
ask-sees-ahead = { AGREE($piece, "Does", "Do") } { $piece } see { $target } out of { AGREE($piece, "its", "their") } front arc?

obstructed-no-room = { $piece } { AGREE($piece, "has", "have") } no room to land against { $other }.

word-front = front
word-flank = flank
word-rear = rear
