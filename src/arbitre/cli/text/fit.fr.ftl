fit-summary = Ajusté sur { $games } parties entre tacticiens.
fit-column-weight = Poids
fit-column-before = Avant
fit-column-after = Après
fit-improved = La nouvelle tactique a gagné { $wins } fois sur { $games } contre l’ancienne (de { $low } % à { $high } %).
fit-not-improved = L’ancienne tactique reste : la nouvelle n’a gagné contre elle que { $wins } fois sur { $games } (de { $low } % à { $high } %).
fit-failed = { $games ->
        [one] 1 partie a échoué
       *[other] { $games } parties ont échoué
    } : rien n’est écrit. Première cause : { $cause }
fit-to-use = Les robots lisent leurs poids dans { $file }. Donnez ce fichier à --out pour le remplacer.
fit-not-weights = --out : { $file } contient autre chose que des poids, et serait perdu.
fit-idle-term = Les termes gardent leurs poids : le premier, « { $term } », fixe leur échelle, et il n’a rien annoncé de plus que les autres.
fit-few-games = Les termes gardent leurs poids : il faut { $games } parties pour les ajuster.
