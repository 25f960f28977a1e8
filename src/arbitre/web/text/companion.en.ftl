### The companion, beside a real table.

companion-pitch = Your miniatures and your dice. One phone keeps the turn and the wounds, and says what to throw.
companion-army = Army of { $side }
companion-objectives = Objectives
companion-rounds = Rounds
companion-usual = As usual
companion-own-cards = We keep our own cards
companion-begin = Begin
companion-news = What just happened
companion-none = None
companion-other = Other…
companion-odds = Odds against { $piece }
companion-sixes = How many of them are 6s?
companion-ones = How many 1s?
companion-below = the pieces below
companion-amend = Change the dice
companion-dice = Dice
companion-need = Score needed
companion-armies = Tap a piece to read or correct it
companion-less = { $what }: one less
companion-more = { $what }: one more
companion-wounds = Wounds taken
companion-points = Points
companion-lasts = Rounds left: { $state }
companion-bring-back = Bring it into play
companion-moved = It has been moved
companion-grant = Give it an action
