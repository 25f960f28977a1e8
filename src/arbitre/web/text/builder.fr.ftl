### The list builder.

builder-name = Nom de l’armée
builder-limit = Limite de points
builder-no-limit = Aucune
builder-catalogue = Catalogue
builder-list = Votre liste
builder-search = Chercher dans le catalogue
builder-none-found = Rien ne porte ce nom dans ce catalogue.
builder-units = Unités
builder-whole-army = Pour toute l’armée
builder-taken-of = { $taken }/{ $most }
builder-empty = Aucune unité pour l’instant. Choisissez-en une dans le catalogue.
builder-each = { $price } l’unité
builder-at-least = au moins { $least }
builder-at-most = jusqu’à { $most }
builder-exactly = { $most } au choix
builder-between = de { $least } à { $most }
builder-no-host = Aucune unité pour l’instant
builder-needs-host = Ne se joue pas en solitaire : choisissez son unité.
builder-own-words = Nom personnalisé et notes
builder-own-name = Nom
builder-notes = Notes
builder-card = Voir sa carte
builder-copy = Dupliquer
builder-by-hand = Retoucher une copie
builder-saved = Enregistrée
builder-preview = Ce qu’Arbitre fait de ses unités
builder-undo = Annuler la dernière modification
builder-points-of = { $points } / { $limit } pts
builder-broken =
    { $count ->
        [one] { $count } limite n’est pas respectée
       *[other] { $count } limites ne sont pas respectées
    }
builder-applied =
    { $applied ->
        [one] { $applied }/{ $count } règle appliquée
       *[other] { $applied }/{ $count } règles appliquées
    }
builder-rules-to-come = Les règles spéciales de vos unités s’afficheront ici, avec ce que l’arbitre fait de chacune.
builder-no-rules = Ces unités n’ont aucune règle spéciale.
builder-not-done = Cela n’a pas pu se faire, et votre liste est inchangée. { $cause }
builder-new-list = Nouvelle liste : { $name }
builder-delete-text = Les armées que vous en avez tirées restent. Pour changer leurs options, il faudra le réimporter.
