review-of-file = { $file } : { $why }
review-progress = Analyse
review-chance = { $name } : chances de gagner, tour par tour
review-turning-points = { $count ->
        [0] Aucun coup ni aucun jet n’a fait basculer cette partie à lui seul.
        [one] Le tournant de la partie
       *[other] Les tournants de la partie
    }
review-played = Joué par { $name } : { $text } [{ $command }]
review-better = Mieux : { $text } [{ $command }]
