### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-weapon-twice = “{ $id }” is taken: give this attack another name
form-no-hosts = units do not start inside others in this game: add a leader to the unit’s attachments
form-deck-too-large = this deck has { $count } cards, and the game allows { $limit }
form-card-without-unit = no combat unit is concerned at that moment: the card must target a friend or an enemy, with no range, radius or sight
