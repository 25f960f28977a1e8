moved = { $piece } { AGREE($piece, "se déplace", "se déplacent") }{ $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″
    }.
moved-typed = { $piece } { AGREE($piece, "se déplace", "se déplacent") }{ $distance ->
        [none] {""}
       *[other] {" "}de { $distance }″
    }{ $to ->
        [none] {""}
       *[other] {" "}jusqu’en { $to }
    }.
