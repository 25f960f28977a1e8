goal = Le meilleur score après le tour { $rounds } l’emporte{ $enough ->
        [none] {""}
       *[other] , ou le premier à { $enough }
    }. Une formation détruite rapporte sa valeur{ $reach ->
        [none] {""}
       *[other] , et à la fin chaque objectif revient au camp qui a le plus de compagnies à { $reach }″ ou moins
    }.
