## Requêtes

no-body = La requête n’a pas de corps : envoyez un objet JSON.
bad-request = La requête est mal formée : { $cause }
too-deep = La requête a trop de niveaux d’imbrication.
body-too-large = Une requête ne peut dépasser { $limit } ko.
no-such-route = Il n’y a rien à cette adresse.
wrong-method = Cette adresse n’accepte pas { $method }.
no-such-language = « { $word } » n’est pas l’une des langues : { $known }.
server-fault = Arbitre a rencontré une erreur interne. Les détails sont dans le terminal du serveur ou, sans serveur, dans la console du navigateur.
disk-unreadable = Le serveur n’a pas pu lire son disque ({ $cause }).
database-damaged = Le fichier des parties du serveur est abîmé ({ $cause }). La personne qui l’héberge doit en remettre une copie.
game-damaged = L’enregistrement de cette partie est abîmé, et elle ne peut plus être ouverte. Reprenez-la depuis une sauvegarde, si vous en avez une.
turn-damaged = L’enregistrement de ce moment de la partie est abîmé : impossible d’y revenir.
file-damaged = L’enregistrement de ce fichier est abîmé. Envoyez-le de nouveau.
game-went-back = L’enregistrement de cette partie était abîmé. Elle a repris à son dernier état intact, { $commands ->
        [one] un ordre
       *[other] { $commands } ordres
    } plus tôt.
disk-refused = Rien n’a changé, car le serveur n’a pas pu écrire sur son disque ({ $cause }).
command-or-verb = Donnez soit « command », soit « verb », soit, pour un aperçu, « drag ».
no-such-slot = « { $verb } » n’a pas de champ « { $word } ». Ses champs : { $known }.
armies-alone-only = « objectives » et « rounds » servent à une partie entre deux armées seules : un scénario a les siens.
scenario-or-armies = Donnez un « scenario », ou bien un « ruleset » et des « armies » pour chacun de ses camps.

## Parties

no-such-game = Cette partie n’existe pas.
no-such-version = La partie n’en est qu’à la version { $version }.
no-such-army = « { $word } » n’est ni une armée fournie ni une armée enregistrée.
no-such-catalogue = Ce catalogue n’est plus ici. Réimportez les mêmes fichiers, et ses listes s’ouvriront.
catalogue-needs-system = { $files ->
        [none] { $word } a besoin de son système de jeu, qui contient ses règles communes. Choisissez aussi le fichier .gst.
       *[other] { $word } a besoin des fichiers qui l’accompagnent. Choisissez aussi : { $files }.
    }
no-such-list = Cette liste n’existe pas. Elle a peut-être été supprimée.
list-without-army = Aucune unité de cette liste n’a de profil utilisable par Arbitre.
not-your-catalogue = Seul le navigateur qui a importé ce catalogue peut le partager ou le supprimer.
not-your-army = Seul le navigateur qui a enregistré cette armée peut la partager ou la supprimer.
not-your-scenario = Seul le navigateur qui a enregistré ce scénario peut le partager ou le supprimer.
no-such-file = Ce fichier n’est plus ici.
unnamed-army = Armée sans nom
unnamed-scenario = Scénario sans titre
draft-unplayable = Ce scénario n’est pas encore jouable : { $cause }
no-such-scenario = « { $word } » n’est ni un scénario fourni ni un scénario envoyé.
no-lesson = Ce jeu n’a pas de partie guidée.
no-such-ruleset = Aucun jeu ne s’appelle « { $word } ». Les jeux : { $known }.
no-such-rule = Aucune règle ne s’appelle « { $word } ».
no-such-side = Aucun camp ne s’appelle « { $word } ». Les camps : { $known }.
no-such-piece = Aucune pièce de cette partie ne s’appelle « { $word } ».
no-such-link = Ce lien n’existe pas.
bot-needs-map = Un robot ne peut pas déplacer de vraies figurines : il ne joue que sur une table mesurée.
stale = La partie a avancé entre-temps.
nothing-beyond = Il faut d’abord jouer ou décliner la réaction facultative.
not-movable = { $piece } ne peut pas se déplacer maintenant.
no-meaning = { $piece } ne peut pas aller là.
no-hint = Aucun conseil n’a été trouvé à temps.
hidden-by-master = Caché par le maître du jeu.

## Places

unknown-token = Ce lien ne donne pas, ou ne donne plus, de place dans cette partie.
spectator = Un spectateur ne peut pas faire cela. Ouvrez le lien d’un joueur.
not-awaited = Ce n’est pas à vous : la partie attend { $name }.
not-your-seat = Vous ne tenez pas le camp « { $word } ».
not-asked = Ce n’est pas à vous de répondre à cette proposition.
master-only = Seul le maître du jeu peut faire cela.
every-seat-needed = Seul un lien qui tient tous les camps peut faire cela.
figures-hidden = Seul le maître du jeu peut faire cela tant que des caractéristiques sont cachées.
invite-used = Cette invitation a déjà servi ou a été remplacée. Demandez-en une autre.
save-needs-consent = Une sauvegarde révèle les mains et les dés à venir : il faut d’abord l’accord des autres joueurs.
proposal-gone = Cette proposition a été retirée ou remplacée.
proposes-undo = { $names } { AGREE($names, "demande", "demandent") } à annuler { $line ->
        [none] { AGREE($names, "son", "leur") } dernier choix
       *[other] « { $line } »
    }{ $followed ->
        [yes] , et ce qui a suivi :
       *[no] {"."}
    }
proposes-override = { $names } { AGREE($names, "demande", "demandent") } à { $command ->
        [none] corriger l’arbitre
       *[other] { $command }
    }{ $was ->
        [none] {""}
       *[other] , au lieu de { $was }
    }.
proposes-save = { $names } { AGREE($names, "demande", "demandent") } à télécharger la sauvegarde, qui montre { $hidden ->
        [yes] les caractéristiques cachées
       *[no] les mains
    } et les dés à venir.
proposal-ended = La demande { $kind ->
        [undo] d’annulation
        [save] de sauvegarde
       *[override] de correction
    } { $ending ->
        [agreed] a été acceptée.
        [refused] a été refusée.
        [withdrawn] a été retirée.
        [replaced] a été remplacée par une autre.
        [cancelled] est abandonnée, car une place a changé de mains.
        [expired] a été acceptée, mais la partie a avancé depuis. Redemandez-la au besoin.
       *[lapsed] est caduque : la partie a avancé avant la réponse.
    }
seat-joined = { $names } a rejoint la partie.
seat-offered-again = Une nouvelle invitation a été créée pour la place du camp « { $names } ».
seat-taken-again = La place du camp « { $names } » a été prise avec une nouvelle invitation. La personne qui l’occupe voit tout ce que voit ce camp, et l’ancien lien ne fonctionne plus.
seat-recovered = { $names ->
        [none] La place du maître du jeu
       *[other] La place « { $names } »
    } a été réattribuée par la personne qui héberge le serveur. L’ancien lien ne fonctionne plus.
no-such-place = Cette place a changé de mains depuis l’affichage de la liste. Rechargez-la.
not-the-recovery-key = Ce lien de secours ne fonctionne pas : il change à chaque démarrage. Ouvrez celui qu’affiche à présent le terminal d’Arbitre.

## Le maître du jeu

the-master = Le maître du jeu
overridden-by-master = Le maître du jeu corrige l’arbitre{ $command ->
        [none] {""}
       *[other] {" "}pour { $command }
    }.
overridden-by-master-typed = Le maître du jeu corrige l’arbitre : { $command }
wounded-hidden = { $piece } { AGREE($piece, "subit", "subissent") } des blessures.
healed-hidden = { $piece } { AGREE($piece, "reprend", "reprennent") } des forces.
party-needs-name = Donnez un nom au groupe.
party-all-fallen = Personne ne reste debout dans le camp « { $name } » : il n’y a pas de groupe à garder.

## Limites

too-many-games = Arbitre garde { $limit } parties, son maximum. Supprimez-en.
too-many-new-games = Ce serveur lance au plus { $limit } parties par minute. Réessayez dans un instant.
too-many-files = Arbitre garde au plus { $limit } fichiers et { $megabytes } Mo.
too-many-uploads = Ce serveur reçoit au plus { $limit } fichiers par minute. Réessayez dans un instant.
name-too-long = Le nom « { $start }… » compte { $length } caractères, pour { $limit } au plus.
text-too-long = Le texte « { $start }… » compte { $length } caractères, pour { $limit } au plus.
too-much-text = Une fois le profil de chaque pièce écrit en entier, ce fichier dépasse la limite de { $limit } caractères de texte.
too-many-corners = Les décors et les zones comptent { $corners } sommets en tout, pour { $limit } au plus.
too-much-work = L’arbitre a renoncé après { $limit } secondes de calcul. Essayez plus simple : un déplacement plus court, moins de pièces ou un décor moins découpé.
options-cut-short = Cette table est trop complexe pour que l’arbitre trouve tous les choix en { $limit } secondes : seuls certains sont proposés. Vous pouvez toujours faire glisser une pièce, ou annuler.
too-many-commands = Une partie ne peut dépasser { $limit } ordres.
too-many-changes = Une partie reçoit au plus { $limit } ordres par minute. Réessayez dans un instant.
too-many-jobs = Ce serveur mène déjà { $limit } tests, son maximum. Réessayez dans un instant.
too-many-new-jobs = Ce serveur lance au plus { $limit } tests par minute. Réessayez dans un instant.
no-such-job = Ce test a été interrompu et ne peut pas reprendre.
job-too-slow = C’est trop lent pour être testé ici : une étape a pris plus de { $limit } secondes.
review-needs-consent = { $over ->
        [yes] Une analyse révélerait les caractéristiques que le maître du jeu garde cachées.
       *[no] Une analyse donne des conseils et révèle les mains : il faut attendre la fin de la partie, ou l’accord des autres joueurs pour une sauvegarde.
    }
review-too-large = Cette partie compte { $count } pièces, et l’on ne peut en analyser ici plus de { $limit }. Téléchargez sa sauvegarde et donnez-la à « arbitre review ».
review-stale = La partie a changé depuis cette analyse. Rechargez la page pour l’analyser de nouveau.
no-such-decision = Cette partie ne compte que { $count } décisions à rejouer, numérotées à partir de 0.
study-too-large = Ce scénario compte { $count } pièces, et l’on ne peut en tester ici plus de { $limit }.
too-many-hints = Une partie donne au plus { $limit } conseils par minute. Réessayez dans un instant.
too-many-pages = Un lien ne peut être ouvert dans plus de { $limit } pages.
too-many-links = Une partie ne peut avoir plus de { $limit } liens.
too-many-handovers = Les places ne peuvent changer de mains plus de { $limit } fois dans une partie.
too-many-ids = Demandez au plus { $limit } parties.

## Les champs des ordres

word-action = action
word-answer = réponse
word-at = position
word-counter = compteur
word-dice = dés
word-faces = faces
word-facing = cap
word-id = identifiant
word-need = score requis
word-path = trajet
word-piece = pièce
word-pieces = pièces
word-power = pouvoir
word-profile = profil
word-rounds = tours
word-side = camp
word-state = état
word-target = cible
word-to = destination
word-total = résultat
word-value = valeur
word-weapon = arme
word-wounds = blessures
word-command = ordre
word-shares = parts
word-units = unités
word-setting = réglage
word-on = oui
word-off = non
word-face = face
word-edge = bord
word-effect = effet
word-amount = nombre
word-recover = reprendre dans la défausse
word-search = chercher dans le paquet
word-manner = manière
word-left = gauche
word-right = droite
word-back = en arrière
word-forwards = en avant
word-way = direction
word-zone = zone
word-distance = distance
word-formation = formation

## The army editor’s forms

field-name = nom
field-description = description
field-id = nom court, pour le terminal
field-extra-points = points hors unités
field-edition = règles
field-options-edition-none = au choix des armées
field-options-edition-source = celles du texte source
field-options-edition-published = celles du jeu publié
field-side-edition = règles que demande son armée
field-side-edition-none = sans préférence
field-side-edition-source = celles du texte source
field-side-edition-published = celles du jeu publié
field-points-to-win = points pour gagner
field-kind = type
field-in-profile = déjà comptée dans ses valeurs
field-abilities = capacités
field-cost = coût
field-range = portée
field-wounds = blessures infligées
field-rounds = durée en tours
field-count = nombre
field-states = états au départ
field-arrives = tour d’arrivée
field-in = commence dans
field-entry-wounds = blessures déjà subies
word-summoned = sur invocation
word-d3 = D3
word-d6 = D6
