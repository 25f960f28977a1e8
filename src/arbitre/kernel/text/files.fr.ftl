## Lecture et écriture

file-unreadable = { $cause ->
    [missing] ce fichier n’existe pas
    [folder] c’est un dossier, pas un fichier
    [forbidden] vous n’avez pas le droit de lire ce fichier
    [blank] le nom du fichier est vide
    [name] ce n’est pas un nom de fichier possible
   *[other] le fichier est illisible ({ $cause })
}
file-unwritable = { $cause ->
    [missing] son dossier n’existe pas
    [folder] c’est un dossier, pas un fichier
    [forbidden] vous n’avez pas le droit d’écrire ici
    [full] le disque est plein
    [blank] le nom du fichier est vide
    [name] ce n’est pas un nom de fichier possible
   *[other] le fichier ne peut pas être écrit ({ $cause })
} ; rien n’a été modifié
file-empty = le fichier est vide
file-not-text = ce n’est pas un fichier texte ; enregistrez-le en texte brut, en UTF-8
file-too-large = le fichier dépasse la taille limite de { $limit } Mo
file-too-deep = le fichier dépasse la limite de { $limit } niveaux d’imbrication
json-syntax = ce n’est pas du JSON valide
json-cut-short = le JSON s’interrompt : il manque la fin du fichier
toml-syntax = ce n’est pas du TOML valide : { $line } ({ $detail })
toml-repeated = ce n’est pas du TOML valide, car ceci est déjà défini : { $line }
wrong-kind = c’est { $found ->
    [army] une armée
    [save] une sauvegarde (JSON)
   *[scenario] un scénario
}, alors qu’il faut { $wanted ->
    [army] une armée
   *[scenario] un scénario
} en TOML
unknown-scenario = aucun fichier ni scénario fourni ne porte ce nom{ $known ->
    [none] {""}
   *[some] {" "}; essayez { $known }
}
unknown-army = aucun fichier ni aucune armée fournie ne porte ce nom{ $known ->
    [none] {""}
   *[some] {" "}; essayez { $known }
}

## Noms

unknown-field = champ « { $word } » inconnu ; les champs possibles ici sont { $known }
unknown-field-near = champ « { $word } » inconnu ; vouliez-vous dire « { $nearest } » ?
unknown-option = option « { $word } » inconnue ; { $known ->
    [none] ce jeu n’a pas d’options
   *[some] les options sont { $known }
}
unknown-option-near = option « { $word } » inconnue ; vouliez-vous dire « { $nearest } » ?
unknown-word = mot « { $word } » inconnu ; { $known ->
    [none] ce jeu n’utilise pas ce champ
   *[some] choisissez parmi { $known }
}
unknown-word-near = mot « { $word } » inconnu ; vouliez-vous dire « { $nearest } » ?
unknown-ruleset = jeu « { $word } » inconnu ; les jeux installés sont { $known }
unknown-ruleset-near = jeu « { $word } » inconnu ; vouliez-vous dire « { $nearest } » ?
unknown-profile = « { $word } » ne désigne pas un profil précis ; { $known ->
    [none] donnez une armée (army) au camp, ou ajoutez une table [profiles.CLE]
   *[some] choisissez parmi { $known }
}
unknown-profile-near = « { $word } » ne désigne pas un profil précis ; vouliez-vous dire « { $nearest } » ?
unknown-host = « { $word } » n’est pas une pièce de ce camp{ $known ->
    [none] {""}
   *[some] {" "}; choisissez parmi { $known }
}
unknown-host-near = « { $word } » n’est pas une pièce de ce camp ; vouliez-vous dire « { $nearest } » ?
unknown-side-id = « { $word } » n’est pas un camp ; choisissez parmi { $known }
unknown-side-id-near = « { $word } » n’est pas un camp ; vouliez-vous dire « { $nearest } » ?
missing-field = il manque le champ « { $field } »
missing-ruleset = il manque le champ « ruleset », qui nomme le jeu parmi { $known }
field-twice = « { $first } » et « { $second } » sont le même champ ; n’en gardez qu’un

## Valeurs

wrong-type = il faut { $expected ->
    [integer] un nombre entier
    [number] un nombre
    [boolean] true (oui) ou false (non)
    [text] un texte entre guillemets
    [list] une liste, entre [ ]
    [pair] deux nombres, comme [10, 7]
    [profiles] une table [profiles.CLE] par profil
   *[table] une table de champs
}, et non { $found }
not-finite = il faut un nombre fini, et non { $found }
number-ambiguous = { $found } peut se lire en milliers ou en décimales ; écrivez-le sans guillemets, comme 1500 ou 1.5
number-out-of-range = { $found } est hors limites : il faut une valeur de { $low } à { $high }
number-out-of-bound = { $found } est hors limites : il faut une valeur { $sign } { $bound }
not-a-multiple = { $found } doit être un multiple de { $step }
wrong-length = il faut { $limit } { $unit ->
    [characters] caractères
   *[items] éléments
}, et non { $length }
too-short = trop peu { $unit ->
    [characters] de caractères
   *[items] d’éléments
} : { $length }, pour un minimum de { $limit }
too-long = trop { $unit ->
    [characters] de caractères
   *[items] d’éléments
} : { $length }, pour un maximum de { $limit }
control-character = { $found } contient un caractère de contrôle
bad-language = { $found } n’est pas un code de langue, comme en, fr ou pt-BR
bad-id = { $found } ne peut pas être un identifiant : écrivez un seul mot, en lettres, chiffres et tirets

## Camps et pièces

side-count = { $most ->
    [2] il faut 2 camps ([[sides]]) dans un scénario de ce jeu
   *[other] il faut de 2 à { $most } camps ([[sides]]) dans un scénario de ce jeu
}, et non { $count }
side-empty = le camp « { $id } » n’a aucune pièce ; donnez-lui des [[sides.pieces]] ou une armée (army)
army-empty = l’armée n’a ni [profiles.CLE] ni [[pieces]]
army-missing = le fichier d’armée { $file } n’existe pas ; son chemin part du dossier du scénario
army-not-uploaded = { $file } n’est ni une armée fournie ni une armée envoyée ; envoyez d’abord l’armée
army-of-another-game = cette armée est pour { $found }, et le scénario pour { $wanted }
army-too-large = la table n’a pas la place, de ce côté, pour l’armée { $file } ; prenez moins de pièces, ou une table plus grande
two-armies = le camp « { $id } » reçoit deux armées
too-many-dice = cette pièce pourrait lancer { $dice } dés en un jet, au-delà de la limite de { $limit } dés
too-many-pieces = la limite de { $limit } pièces est dépassée
count-with-place = { $count } pièces ne tiennent pas au même endroit ; retirez « at » ou « count »
duplicate-id = identifiant « { $id } » en double : chaque camp et chaque pièce a le sien, sans égard à la casse
duplicate-ability = identifiant « { $id } » en double : chaque capacité d’une pièce, et chaque carte, a le sien
host-inside = « { $id } » est déjà dans une pièce, et ne peut donc pas en accueillir
arrives-too-late = la pièce arriverait au tour { $round }, après le dernier tour ({ $rounds })
solid-not-defensible = personne ne peut se tenir dans ce terrain, ni donc le défendre : faites-en un « cover » ou un « difficult »
starts-dead = les blessures de départ ({ $wounds }) doivent rester sous les { $life } qui éliminent cette pièce

## Capacités

ability-contradiction = une capacité ne peut pas avoir à la fois « { $first } » et « { $second } »
grants-its-own-id = la capacité que « { $id } » confère doit avoir son propre identifiant
ability-empty = la capacité « { $id } » ne fait rien ; donnez-lui un effet, ou un « text » à rappeler
ability-nothing-lasts = rien ne dure dans « { $id } » : « rounds » demande « state » ou « modify », avec « use » ou « when »
ability-needs = { $field } ne fonctionne qu’avec l’un de ces champs : { $needs }
no-summoning = rien ne s’invoque dans ce jeu ; donnez le tour de son arrivée
