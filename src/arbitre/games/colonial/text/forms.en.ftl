### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-one-of-each-role = one side must be the colonial force, and the other the natives
form-no-points-to-win = no side scores points in this game: its options say what wins it
form-share-a-hex-instead = no piece starts inside another in this game: set a leader on its unit’s hex
