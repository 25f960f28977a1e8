goal-objectives = Each round, an objective scores for the side with more fighters within { $reach }″ of it. The most points after round { $rounds } win{ $enough ->
        [none] {""}
       *[other] , or the first to { $enough }
    }.
won-by-kills = The points are level, and { $side } has killed more, by { $score } to { $rival }.
