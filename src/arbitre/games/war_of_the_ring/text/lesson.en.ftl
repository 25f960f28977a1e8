lesson-move = A round has four phases: move, shoot, charge and fight. In each, one side acts with all its formations, then the other. Drag your cavalry toward the enemy, and confirm.
lesson-stand = Leave your archers where they are, since moving hampers their shooting. End your part of the phase.
lesson-shoot = Now the volleys. Tap your archers, then the enemy, and shoot. The odds are shown first.
lesson-charge = Tap your cavalry, then the enemy, and charge: one die, plus 6″ for horses. The fight follows by itself, and its loser tests for panic.
lesson-end = That is the whole round. In the next, the sides roll again for who goes first. The book beside each line of the log opens its rule.
