ask-arc = Dans quel arc de { $target } se trouve la plus grande partie de { $piece } ?
ask-sees-ahead = Y a-t-il une ligne de vue sur { $target } depuis l’arc avant de { $piece } ?

obstructed-no-room = { $piece } { AGREE($piece, "n’a", "n’ont") } pas la place de s’aligner contre { $other }.

word-front = front
word-flank = flanc
word-rear = arrière
