### The rule editor.

rules-from-library = Depuis la bibliothèque
rules-write = Écrire une règle
rules-adapt = Modifier ici seulement
rules-already = { $name } y figure déjà.
rules-applied = appliquée
rules-library = Bibliothèque de règles
rules-search = Chercher par nom ou par effet
rules-none-found = Aucune règle ne correspond. Vous pouvez écrire la vôtre.
rules-yours = la vôtre
rules-to-set = À préciser : { $parameters }

rules-acts = Quand elle agit
rules-always = En permanence
rules-as-power = Comme un pouvoir, à votre demande
rules-at-trigger = Quand un événement survient
rules-add-effect = Ajouter un effet…
rules-add-condition = Ajouter une condition…
rules-add-limit = Ajouter une cible, un coût…
rules-add-clause = Une autre clause
rules-choose = Choisir…

rules-count = Ce qui est compté
rules-no-count = Rien : le retirer
rules-add-count = + un compte…
rules-after-count = { $label }, après le compte

rules-if-words = Les conditions du jeu
rules-if-kinds = À compléter
rules-if-keyword = A un mot-clé
rules-if-has = A une capacité
rules-if-compare = Deux quantités se comparent
rules-if-some = Une pièce est proche, ou en jeu
rules-if-fallen = Une pièce a quitté le jeu
rules-if-of = Une autre partie remplit une condition
rules-if-any = L’une de plusieurs conditions
rules-if-not = Aucune de plusieurs conditions
rules-narrow = Et aussi…
rules-remove-condition = Retirer cette condition
rules-first-amount = Première quantité
rules-second-amount = Seconde quantité
rules-less = est inférieur à
rules-at-most = vaut au plus
rules-equal = est égal à
rules-unequal = est différent de
rules-at-least = vaut au moins
rules-more = est supérieur à

## La bibliothèque du joueur

rules-your-rules = Vos règles
rules-yours-for = Vos règles pour { $game }
rules-pitch = Elles complètent ou remplacent celles d’Arbitre dans toutes les listes que vous importerez ou composerez. Une armée déjà enregistrée garde ses règles.
rules-none-yet = Vous n’avez pas encore de règle à vous.
rules-correct-ours = Corriger une règle d’Arbitre
rules-corrects = remplace celle d’Arbitre
rules-file-help = Déposez ici le fichier TOML d’une bibliothèque pour ajouter ses règles aux vôtres.
rules-upload = Choisir un fichier
rules-uploaded =
    { $count ->
        [0] Vous aviez déjà toutes ces règles.
        [one] { $count } règle ajoutée ou remplacée.
       *[other] { $count } règles ajoutées ou remplacées.
    }
rules-keep = Garder dans mes règles
rules-kept = { $name } fait désormais partie de vos règles.
rules-needs-name = Donnez un nom à la règle : c’est lui qui est cherché dans les listes.
rules-known-as = Ses autres noms dans les listes, un par ligne
rules-parameters = Chaque unité donne sa propre valeur à { $names }.
rules-leave-title = Abandonner vos modifications ?
rules-leave-text = Elles ne sont pas encore gardées dans vos règles.
rules-replace-title = Remplacer votre version ?
rules-remove-title = Supprimer votre version ?
rules-would-lose = Vous perdrez ce que vous aviez écrit pour : { $names }.
rules-replace = Remplacer
rules-correct = Corriger
rules-give-effects = Écrire ses effets
rules-remind = En faire un rappel
rules-restore = Retirer ma version
rules-of-rule = { $action } : { $name }
rules-report-help = Ce que vous changez ici est gardé dans vos règles, et vaudra pour vos prochaines listes.
