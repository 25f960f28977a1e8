moved = { $piece } moves{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″
    }{ $to ->
        [none] {""}
       *[other] {" "}to { $to }
    }.
