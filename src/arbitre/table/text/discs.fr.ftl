moved = { $piece } se déplace{ $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″
    }{ $to ->
        [none] {""}
       *[other] {" "}jusqu’en { $to }
    }.
