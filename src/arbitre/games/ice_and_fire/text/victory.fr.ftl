goal = Le premier à { $enough } points l’emporte, ou le meilleur score après le tour { $rounds }. Chaque unité détruite compte{ $control ->
        [none] {""}
        [carried] , ainsi que chaque objectif porté, dès le tour { $from }
        [quarters] , ainsi que chaque quart de table tenu, dès le tour { $from }
       *[other] , ainsi que chaque objectif recouvert par un plateau, dès le tour { $from }
    }.
won-by-army = À égalité de points, { $side } l’emporte à la valeur de l’armée restante, par { $score } à { $rival }.
