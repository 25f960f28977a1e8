goal = The most points after round { $rounds } win{ $enough ->
        [none] {""}
       *[other] , or the first to { $enough }
    }. Destroyed formations score their cost{ $reach ->
        [none] {""}
       *[other] , and at the end each objective goes to the side with more companies within { $reach }″
    }.
