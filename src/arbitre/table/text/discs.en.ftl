moved = { $piece } { AGREE($piece, "moves", "move") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″
    }.
moved-typed = { $piece } { AGREE($piece, "moves", "move") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″
    }{ $to ->
        [none] {""}
       *[other] {" "}to { $to }
    }.
