### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-ability-no-other-party = personne d’autre n’est en cause à ce moment : pour ceux qui sont au contact, visez les ennemis dans un rayon de 0
form-hero-in-formation = seul un héros commence dans une autre pièce, qui doit être une formation d’infanterie ou de cavalerie
form-arrives-together = un héros doit arriver en même temps que sa formation
form-heroes-only = seul un héros a « { $field } » : faites de cette unité un héros, ou videz ce champ
form-spells-need-mastery = pour lancer des sorts, il faut une Maîtrise d’au moins 1
form-weapon-needs-id = deux armes s’appellent « { $id } » : renommez-en une
form-least-beyond-range = sa portée minimale doit être inférieure à sa portée de { $range }″
