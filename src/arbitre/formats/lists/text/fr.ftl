## Refus

zip-too-large = décompressé, le fichier dépasse la limite de { $limit } Mo ou de { $files } fichiers
zip-damaged = cette archive zip est abîmée, a un mot de passe ou est compressée de façon inhabituelle
zip-not-one = l’archive devrait contenir une liste, et en contient { $count }
xml-entities = ce XML déclare un type de document ou des entités, dont aucune liste n’a besoin ; il n’a pas été lu
xml-syntax = ce n’est pas du XML valide
xlsx-damaged = ce n’est pas un classeur lisible ; enregistrez-le de nouveau en xlsx ou en CSV
spreadsheet-format = ce type de document ne peut pas être lu ; enregistrez-le en xlsx ou en CSV, sans mot de passe
not-a-list = ce n’est ni une liste, ni un catalogue, ni un système de jeu de BattleScribe ou de New Recruit, ni un fichier de cartes
only-serves = ce fichier n’a pas d’unités : importez celui d’une faction, et il sera lu avec lui
list-damaged = cette entrée est illisible : { $cause }
not-a-catalogue = ce n’est pas un catalogue de l’un de nos jeux
no-legal-list = aucune liste légale de { $points } pts n’a été trouvée dans ce catalogue
not-on-offer = « { $word } » n’est pas proposé ici
already-ours = c’est déjà un fichier d’Arbitre, qu’il est inutile d’importer
list-malformed = « { $field } » devrait être une liste d’entrées
list-number = « { $found } » ne convient pas pour { $field }
links-too-many = une fois ses liens suivis, le fichier dépasse la limite de { $limit } Mo
list-of-another-game = cette liste est pour { $found }, et non pour { $wanted }
list-needs-source = ceci se lit comme une liste en texte, qui doit puiser dans un catalogue ou une armée de l’un de nos jeux (--with FICHIER) ; un tableau doit avoir une ligne de titres, comme « nom » et « points »
no-units = aucune unité n’a été trouvée{ $causes ->
    [none] {""}
   *[some] {" "}: { $causes }
}
unit-unusable = trop de valeurs de cette unité sont fausses
no-name-column = aucune colonne ne s’intitule « nom » ; un tableau doit avoir une ligne de titres au-dessus de ses unités
which-game = ces colonnes conviennent à plusieurs jeux ; choisissez-en un (--ruleset) parmi { $known }
column-misspelt = colonne « { $word } » inconnue ; vouliez-vous dire « { $nearest } » ?
row-unnamed = cette unité n’a pas de nom
row-too-long = « { $found } » est au-delà du dernier titre ; mettez entre guillemets toute cellule qui contient le séparateur, comme "4,5"
quote-unclosed = une cellule de cette ligne ouvre un guillemet (") qui n’est jamais fermé
cell-is-date = le tableur a changé cette cellule en date ; mettez-la au format texte et saisissez-la de nouveau

## Ce qui n’a pas été compris

unread-of = { $names } : { $text }
unread-other-game = { $game ->
    [none] Cette liste
   *[known] Cette liste, pour { $game },
} n’a aucun profil qu’Arbitre puisse utiliser : seuls ses noms, ses figurines et ses points ont été lus
unread-no-profile = aucun profil utilisable dans ce jeu ; l’unité est comptée, mais n’est pas dans l’armée
unread-not-a-unit = « { $name } »{ $points ->
    [0] {""}
   *[some] {" "}({ $points } pts)
} n’est pas une unité, et reste de côté
unread-army-rule = « { $name } », règle de toute l’armée, reste de côté
unread-attachment = L’attachement « { $name } » ({ $points } pts) n’est dans aucune unité ; une liste en texte peut l’y mettre
unread-attachment-placed = La liste ne dit pas quelle unité « { $name } » rejoint ; ce sera { $unit }
unread-broken-link = « { $name } » est dans un fichier qui n’a pas été fourni, comme le système de jeu (.gst)
unread-looping-link = « { $name } » se contient lui-même ; il a été lu une fois
unread-modifier = Certains changements conditionnels du catalogue pour « { $name } » ne sont pas appliqués
unread-text-only = « { $name } » reste un texte, que les joueurs appliquent
unread-partly = « { $name } » n’est appliqué qu’en partie ; les joueurs appliquent le reste de son texte
unread-figure = { $field } { $found } est inutilisable
unread-read-as = { $field } « { $found } » a été lu comme { $value }
unread-statline = le profil « { $name } » reste de côté
unread-gear = « { $name } » est payé, et n’a pas d’effet ici
unread-cards = la liste ne donne que le nom de ces cartes, qui ne sont donc pas dans la pioche : { $names }
unread-column = La colonne « { $name } » n’est pas un champ de ce jeu
unread-row = La ligne { $row } n’est pas une unité : { $text }
unread-cell = « { $text } », en { $place }, n’est sous aucun titre
unread-sheet = La feuille « { $name } » n’a pas été lue
unread-line = Ligne { $line } : « { $text } » est introuvable{ $nearest ->
    [none] {""}
   *[some] {" "}; vouliez-vous dire « { $nearest } » ?
}
unread-other-points = Ligne { $line } : la liste dit { $given } pts, et sa source { $points }, ce qui est retenu
unread-cannot-join = Ligne { $line } : { $name } ne peut pas rejoindre { $unit }, et commence à part
unread-gone = « { $name } » n’est plus dans le catalogue, et reste de côté
unread-refused = Un fichier voisin du catalogue n’a pas pu être lu : { $cause }
unread-idle = « { $name } » ne peut pas agir sans { $lacks }, et reste un texte
unread-differs = le texte de « { $name } » diffère de la règle qu’Arbitre connaît sous ce nom, et reste un texte

## Ce que l’arbitre fait d’une règle

reading-reminder = Les joueurs l’appliquent, d’après son texte.
reading-partial = Les joueurs appliquent le reste, d’après son texte.
reading-in-figures = Elle est comprise dans les valeurs de l’unité.
reading-idle = Pour { $unit }, elle ne peut pas agir sans { $lacks }.
reading-differs = Pour { $unit }, son texte diffère de la règle qu’Arbitre connaît sous ce nom : les joueurs l’appliquent.

## Les limites d’un catalogue

limit-points = La liste coûte { $found } pts, au-delà de sa limite de { $limit }
limit-hidden = Le catalogue ne propose pas « { $name } » avec le reste de cette liste
limit-most = { $unit ->
    [none] La liste
   *[some] L’unité { $unit }
} peut compter au plus { $limit }{ $measure ->
    [percent] {" "}% de
    [points] {" "}pts de
   *[count] {" "}×
} « { $name } », et en compte { $found }
limit-least = { $unit ->
    [none] La liste
   *[some] L’unité { $unit }
} doit compter au moins { $limit }{ $measure ->
    [percent] {" "}% de
    [points] {" "}pts de
   *[count] {" "}×
} « { $name } », et en compte { $found }
