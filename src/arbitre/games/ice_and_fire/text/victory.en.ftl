goal = The first to { $enough } points wins, or the most after round { $rounds }. Each unit destroyed scores{ $control ->
        [none] {""}
        [carried] , and so does each objective carried, from round { $from }
        [quarters] , and so does each quarter held, from round { $from }
       *[other] , and so does each objective under a tray, from round { $from }
    }.
won-by-army = The points are level, and { $side } has more of its army left, by { $score } to { $rival }.
