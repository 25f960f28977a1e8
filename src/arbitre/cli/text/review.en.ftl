review-of-file = { $file }: { $why }
review-progress = Reviewing
review-chance = { $name }: chance to win, round by round
review-turning-points = { $count ->
        [0] No one move or roll turned this game.
        [one] The turning point
       *[other] The turning points
    }
review-played = Played by { $name }: { $text } [{ $command }]
review-better = Better: { $text } [{ $command }]
