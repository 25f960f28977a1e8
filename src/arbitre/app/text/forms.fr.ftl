### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-army-empty = Ajoutez d’abord une unité.
form-side-empty = ce camp n’a pas encore de pièce : choisissez son armée
form-side-count = ce jeu ne se joue pas à { $count } camps
form-wrong-type = { $expected ->
        [integer] tapez un nombre entier
        [number] tapez un nombre
        [boolean] choisissez oui ou non
        [pair] tapez deux nombres
        [text] tapez un texte
        [list] tapez plusieurs valeurs
       *[other] il faut autre chose ici
    }, et non { $found }
form-number-ambiguous = { $found } peut se lire de deux façons : tapez 1500 ou 1,5
form-missing-field = il reste à remplir « { $field } »
form-bad-id = un nom court tient en un mot, de lettres, de chiffres et de tirets
form-count-with-place = { $count } pièces ne peuvent pas commencer au même endroit
form-duplicate-id = deux pièces ont le même nom court : changez-en un, ou retirez-en une
form-duplicate-ability = « { $id } » y figure deux fois : il faut en renommer ou en retirer un exemplaire
form-grants-its-own-id = la capacité qu’elle confère doit avoir son propre nom
form-host-inside = une pièce qui est déjà dans une autre ne peut pas en accueillir
form-solid-not-defensible = personne ne tient dans ce terrain, on ne peut donc pas le défendre : faites-en un couvert ou un terrain difficile
form-no-zone = { $piece } : aucune place où se déployer. Posez cette pièce sur la table, ou tracez une zone pour son camp
form-terrain-needs-hexes = ce jeu se joue sur des hexagones : repeignez ce terrain
form-list-needs-source = ceci se lit comme une liste en texte. Choisissez aussi son catalogue, ou une armée sous « Ses unités viennent de ». Un tableau doit avoir une ligne de titres, comme « nom » et « points »
form-which-game = ces colonnes conviennent à plusieurs jeux ({ $known }) : choisissez le vôtre sous « Jeu »

## Rules

form-ability-empty = elle ne fait encore rien : ajoutez un effet, ou un texte pour les joueurs
form-needs-moment = « { $field } » ne peut pas valoir en permanence : choisissez quand elle agit
form-needs-moment-or-reach = on ne désigne pas une cible en permanence : choisissez quand elle agit, ou donnez-lui un rayon
form-ability-nothing-lasts = rien ne dure ici : une durée demande un état ou un bonus, donné à un moment précis
form-ability-use-first = seule la première clause peut être un pouvoir
form-ends-at-once = cet effet finirait avec le tour avant d’avoir servi : faites-le durer 2 tours
form-outcomes-need-scores = chaque ligne doit avoir son propre jet minimal
form-side-has-no-power = seule une pièce a des pouvoirs : choisissez un événement, et rendez-la facultative
form-only-in-if = « { WORD($word) } » décrit le moment et non une pièce : sa place est sous « seulement si »
form-never-holds = ses conditions ne sont jamais remplies à ce moment ({ WORD($word) }) : elle ne ferait rien
form-never-applies = « { $condition } » n’est jamais vrai quand « { WORD($word) } » entre en jeu : cela ne changerait rien
form-not-in-a-branch = « { $field } » vaut pour toute une clause, pas pour celle qui en suit une autre
form-amount-unreadable = « { $amount } » n’est pas une quantité : tapez un nombre, ou des dés comme D6 + 1
