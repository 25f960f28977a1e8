### Où une partie s’est gagnée et perdue.

review-title = Les dés, ou moi ?
review-back = Retour à la partie
review-pitch = Des robots jouent ce scénario pour apprendre ce que vaut une position, puis repassent chaque jet et chaque décision de la partie. Comptez jusqu’à une demi-minute.
review-studying = Étude du scénario…
review-following = Examen de chaque jet…
review-judging = Examen de chaque décision…
review-checking = Vérification des coups douteux…

review-chances = Chances de gagner
review-start = Au départ
review-graph-caption = Plus la couleur d’un camp occupe de hauteur, meilleures sont ses chances. Les tours sont numérotés en bas, les tournants en haut.
review-account = Ce qui les a changées
review-seen-by = Pour
review-account-caption = En points de chances de gagner. Le reste du jeu, c’est ce qu’aucune erreur ni aucun jet n’explique. Les erreurs peuvent dépasser ce qui a été perdu : on peut manquer deux fois la même occasion.

review-turning-points = { $count ->
        [one] Le tournant de la partie
       *[other] Les tournants de la partie
    }
review-no-turning-point = Aucun coup ni aucun jet n’a fait basculer cette partie à lui seul.
review-played = Joué
review-played-by = Joué par { $side }
review-better = Mieux
review-play-on = Reprendre d’ici
review-play-on-help = Une nouvelle partie commence juste avant ce coup, avec de nouveaux dés. La partie que vous avez jouée reste telle quelle.
