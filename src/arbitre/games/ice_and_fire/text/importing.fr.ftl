offer-units = { $neutral ->
        [yes] Unités combattantes neutres
       *[no] Unités combattantes
    }
offer-commanders = { $neutral ->
        [yes] Commandants neutres
       *[no] Commandants
    }
offer-attachments = { $neutral ->
        [yes] Attachements neutres
       *[no] Attachements
    }
offer-ncus = { $neutral ->
        [yes] Unités non combattantes neutres
       *[no] Unités non combattantes
    }
unread-no-definitions = abilities.json ne se trouve pas avec le fichier de la faction : les capacités de ses unités n’ont que leur nom
unread-undefined = « { $name } » n’est pas dans abilities.json
unread-kind = le type « { $found } » a été lu comme { $kind }
unread-range = la portée de « { $name } » n’est pas donnée, et compte pour { $inches }″
unread-unpriced = le coût de « { $name } » est illisible, et compte pour 0
unread-unchecked = cette restriction n’est pas vérifiée : « { $text } »
limit-commander = { $count ->
        [0] Il faut un commandant à l’armée
       *[other] L’armée ne peut avoir qu’un commandant, et elle a { $names }
    }
limit-character = { $name } est un personnage, et ne peut figurer qu’une fois dans l’armée
limit-neutrals = L’armée dépense { $found } pts en neutres, et ne peut en dépenser que { $limit } ({ $percent } %)
limit-no-neutrals = Cette faction ne prend pas de neutres, et l’armée compte { $names }
limit-unattached = { $name } doit rejoindre une unité
limit-attachments = { $name } ne peut avoir qu’un attachement, et a { $names }
limit-card-needs = { $name } demande dans l’armée au moins l’un de ceux-ci : { $names }
limit-card-excludes = { $name } ne peut pas figurer dans une armée avec { $names }
limit-card-joins = { $name } ne peut rejoindre qu’une unité avec { $names }
limit-card-led-by = { $names } doit rejoindre { $name }
limit-card-at-most = L’armée peut avoir au plus { $count } × { $name }{ $names ->
        [none] {""}
       *[other] {" "}par unité de { $names }
    }
limit-card-summoned = { $name } ne s’achète pas : c’est une capacité qui l’amène en jeu
