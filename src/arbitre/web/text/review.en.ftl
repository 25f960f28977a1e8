### Where a game was won and lost.

review-title = Was it the dice, or me?
review-back = Back to the game
review-pitch = Bots play this scenario to learn what a position is worth, then go over each of the game’s rolls and decisions. It takes up to half a minute.
review-studying = Learning the scenario…
review-following = Weighing each roll…
review-judging = Looking at each decision…
review-checking = Checking the doubtful moves…

review-chances = Chance to win
review-start = At the start
review-graph-caption = The taller a side’s colour, the better its chance. The rounds are numbered below, and the turning points above.
review-account = What moved it
review-seen-by = For
review-account-caption = In points of the chance to win. The rest of the play is what no mistake or roll explains. Mistakes may add up to more than was lost: one opening can be missed twice.

review-turning-points = { $count ->
        [one] The turning point
       *[other] The turning points
    }
review-no-turning-point = No one move or roll turned this game.
review-played = Played
review-played-by = Played by { $side }
review-better = Better
review-play-on = Play on from here
review-play-on-help = A new game begins just before this move, with new dice. The game that you played stays as it is.
