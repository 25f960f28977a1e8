### The list builder.

builder-name = Army’s name
builder-limit = Points limit
builder-no-limit = None
builder-catalogue = Catalogue
builder-list = Your list
builder-search = Search the catalogue
builder-none-found = Nothing in this catalogue has that name.
builder-units = Units
builder-whole-army = For the whole army
builder-taken-of = { $taken }/{ $most }
builder-empty = No unit yet. Choose one from the catalogue.
builder-each = { $price } each
builder-at-least = at least { $least }
builder-at-most = up to { $most }
builder-exactly = choose { $most }
builder-between = { $least } to { $most }
builder-no-host = No unit yet
builder-needs-host = It cannot stand alone: choose the unit that it starts inside.
builder-own-words = Your own name and notes
builder-own-name = Name
builder-notes = Notes
builder-card = See its card
builder-copy = Add another like it
builder-by-hand = Edit a copy by hand
builder-saved = Saved
builder-preview = What Arbitre makes of its units
builder-undo = Undo the last change
builder-points-of = { $points } / { $limit } pts
builder-broken =
    { $count ->
        [one] { $count } limit is broken
       *[other] { $count } limits are broken
    }
builder-applied =
    { $count ->
        [one] { $applied }/{ $count } rule applied
       *[other] { $applied }/{ $count } rules applied
    }
builder-rules-to-come = Your units’ special rules will show here, with what the referee does for each.
builder-no-rules = These units have no special rule.
builder-not-done = That was not done, and your list is unchanged. { $cause }
builder-new-list = New list from { $name }
builder-delete-text = The armies that you built from it stay. To change their options, you would import it again.
