goal = { $side } doit détruire { $enough ->
        [one] 1 point
       *[other] { $enough } points
    } de troupes ennemies{ $objectives ->
        [0] {""}
        [one] , ou finir un tour sur l’objectif,
       *[other] , ou finir un tour sur tous les objectifs,
    } avant que le temps n’atteigne { $limit }. L’autre camp doit tenir.
won-by-breaking = { $side } a brisé l’ennemi, qui a perdu { $score } de ses { $rival } points.
won-by-objectives = { $side } a pris tous les objectifs.
won-by-holding-out = { $side } a tenu jusqu’au bout.
