### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-weapon-id-taken = a weapon cannot be called “{ $id }”: that name is another weapon’s, the fist’s or the dodge’s
form-reload-needs-ranged = only a weapon that shoots is reloaded
form-approach-needs-ranged = rounds of approach are for shooting: allow ranged weapons too
form-not-in-a-duel = a duel has no table, and no use for “{ $field }”
