removed-already = { $piece } { AGREE($piece, "est", "sont") } déjà hors jeu.
cannot-add = Impossible d’ajouter cette pièce : { $place ->
        [none] {""}
       *[other] { $place } :{" "}
    }{ $why }
help-override-remove = Retirer une pièce du jeu.
help-override-add = Ajouter une pièce à un camp : son nouvel id, puis un profil entre accolades ou l’id d’une pièce à copier.
