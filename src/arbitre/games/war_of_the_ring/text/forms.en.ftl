### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-ability-no-other-party = nobody else is involved at that moment: for those in contact, target enemies within a radius of 0
form-hero-in-formation = only a hero starts inside another piece, which must be a formation of infantry or cavalry
form-arrives-together = a hero must arrive in the same round as its formation
form-heroes-only = only a hero has “{ $field }”: make this unit a hero, or empty that field
form-spells-need-mastery = spells need a Mastery of 1 or more
form-weapon-needs-id = two weapons are called “{ $id }”: rename one
form-least-beyond-range = its shortest range must be less than its range of { $range }″
