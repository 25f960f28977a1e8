lesson-leader = You have the initiative, and two units that must hold out. Nothing moves without orders: tap your colonel.
lesson-command = Tick both units, and roll: each needs a die of 3 or more, plus its losses. If one fails, the initiative passes to the enemy.
lesson-move = An activated unit may move. Drag one forward, facing the enemy.
lesson-fire = As the initiative passes, each unit that was activated attacks once. Tap one, then an enemy to its front, and fire.
lesson-square = In place of a move, a unit may form square, which leaves it no flank or rear. Tap your other unit, and form one. Then hand over the initiative: only then do units fire.
lesson-end = That is the whole turn: a leader, the command roll, moves, then fire as the initiative passes. The book beside each line of the log opens its rule.
