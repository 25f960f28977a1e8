goal-objectives = À chaque tour, un objectif rapporte ses points au camp qui a le plus de combattants à { $reach }″ ou moins. Le meilleur score après le tour { $rounds } l’emporte{ $enough ->
        [none] {""}
       *[other] , ou le premier à { $enough }
    }.
won-by-kills = À égalité de points, { $side } l’emporte au nombre de tués, par { $score } à { $rival }.
