ask-hexes-to = Combien y a-t-il d’hexagones de { $piece } à { $target } ?
ask-hex-arc = Où se trouve { $piece } par rapport à { $target } : front, flanc ou arrière ?
ask-hex-in-sight = Est-ce que { $piece } voit { $target } ?
ask-hex-in-cover = Est-ce que { $piece } est à couvert ?
ask-seen-from = Quelles pièces sont en vue de { $piece } ?
ask-sharing-hex = Quelles pièces sont dans le même hexagone que { $piece } ?
ask-grouped = Parmi { $piece }, { $pieces }, chaque pièce en touche-t-elle une autre ?
ask-routs-off = Déplacez { $piece } de { hex-count } { hex-refuge }, puis jusqu’au premier hexagone vide ; s’il faut traverser une unité ennemie, prenez le meilleur chemin suivant. La pièce sort-elle de la table, ou est-elle sans issue ?
ask-on-objective = Quelles pièces se tiennent sur l’objectif { $objective } ?

hex-count = { $hexes ->
        [one] { $hexes } hexagone
       *[other] { $hexes } hexagones
    }
hex-refuge = { $refuge ->
        [edge] vers le bord le plus proche
       *[cover] vers un couvert, ou à défaut à l’opposé de l’ennemi
    }

hex-facing = { $piece } ne peut pas prendre le cap { $facing }° : un cap est un multiple de 60.
hex-off-table = { $piece } ne peut pas se tenir en { $at } : les hexagones vont de 0,0 à { $column },{ $row }, en nombres entiers.
hex-taken = { $piece } ne peut pas partager { $at } avec { $other }.
hex-too-near = { $piece } serait à une distance de { $distance } de { $other }, et doit rester à { $least } hexagones au moins.

hex-table-size = la taille d’une table à hexagones est faite de deux nombres entiers, { $most } au plus
terrain-needs-hexes = ce jeu se joue sur des hexagones : donnez au terrain des `hexes`, par exemple [[3, 4], [3, 5]], et pas de polygone
no-such-hex = ce n’est pas un hexagone d’une table de { $columns } colonnes et { $rows } rangées, comptées à partir de 0
objective-closed = aucune pièce ne pourrait entrer dans l’hexagone de cet objectif

word-north = nord
word-south = sud
word-east = est
word-west = ouest
