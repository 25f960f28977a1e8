column-name = nom, unité, profil, combattant
column-points = coût, valeur
column-abilities = capacités, pouvoirs, règles, règles spéciales
column-notes = commentaire, commentaires, remarques
column-count = nombre, quantité, qté, nb
column-in = dans
column-arrives = arrivée

cell-sum = totaux, somme
cell-sum-prefix = sous

list-joiner = avec, et, mené par, menés par, menée par, menées par
list-title = nom, liste, armée
list-caption = commandant
list-section = unités, unités de combat, unités non-combattantes
