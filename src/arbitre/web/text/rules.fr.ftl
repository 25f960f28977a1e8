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
