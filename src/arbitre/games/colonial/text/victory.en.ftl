goal = { $side } must destroy { $enough ->
        [one] 1 point
       *[other] { $enough } points
    } of the enemy{ $objectives ->
        [0] {""}
        [one] , or end a round on the objective,
       *[other] , or end a round on every objective,
    } before time reaches { $limit }. The other side must hold out.
won-by-breaking = { $side } has broken the enemy, who lost { $score } of their { $rival } points.
won-by-objectives = { $side } has taken every objective.
won-by-holding-out = { $side } has held out to the end.
