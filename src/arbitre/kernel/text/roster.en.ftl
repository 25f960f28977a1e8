removed-already = { $piece } { AGREE($piece, "is", "are") } already out of the game.
cannot-add = That piece cannot be added: { $place ->
        [none] {""}
       *[other] { $place }:{" "}
    }{ $why }
help-override-remove = Take a piece out of the game.
help-override-add = Add a piece to a side: its new id, then a profile in braces or the id of a piece to copy.
