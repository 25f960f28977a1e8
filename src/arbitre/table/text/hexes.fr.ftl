ask-hexes-to = Combien y a-t-il d’hexagones de { $piece } à { $target } ?
ask-hex-arc = Où { AGREE($piece, "se trouve", "se trouvent") } { $piece } par rapport à { $target } : front, flanc ou arrière ?
ask-hex-in-sight = Est-ce que { $piece } { AGREE($piece, "voit", "voient") } { $target } ?
ask-hex-in-cover = Est-ce que { $piece } { AGREE($piece, "est", "sont") } à couvert ?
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

hex-facing = { $piece } { AGREE($piece, "doit", "doivent") } faire face à un côté de l’hexagone.
hex-facing-typed = { $piece } ne peut pas prendre le cap { $facing }° : un cap est un multiple de 60.
hex-off-table = { $piece } { AGREE($piece, "doit", "doivent") } se tenir dans un hexagone de la table.
hex-off-table-typed = { $piece } ne peut pas se tenir en { $at } : les hexagones vont de 0,0 à { $column },{ $row }, en nombres entiers.
hex-taken = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas partager un hexagone avec { $other }.
hex-taken-typed = { $piece } ne peut pas partager { $at } avec { $other }.
hex-too-near = { $piece } { AGREE($piece, "serait", "seraient") } à une distance de { $distance } de { $other } : il faut rester à { $least } hexagones au moins.

hex-table-size = la taille d’une table à hexagones est faite de deux nombres entiers, { $most } au plus
terrain-needs-hexes = ce jeu se joue sur des hexagones : donnez au terrain des `hexes`, par exemple [[3, 4], [3, 5]], et pas de polygone
no-such-hex = ce n’est pas un hexagone d’une table de { $columns } colonnes et { $rows } rangées, comptées à partir de 0
objective-closed = aucune pièce ne pourrait entrer dans l’hexagone de cet objectif

word-north = nord
word-south = sud
word-east = est
word-west = ouest
