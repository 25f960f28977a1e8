goal = Le premier à { $enough } points l’emporte, ou le meilleur score après le round { $rounds }. Chaque unité détruite compte{ $control ->
        [none] {""}
        [carried] , ainsi que chaque objectif porté, dès le round { $from }
        [quarters] , ainsi que chaque quart de table tenu, dès le round { $from }
       *[other] , ainsi que chaque objectif recouvert par un plateau, dès le round { $from }
    }.
won-by-army = À égalité de points, { $side } l’emporte à la valeur de l’armée restante, par { $score } à { $rival }.
