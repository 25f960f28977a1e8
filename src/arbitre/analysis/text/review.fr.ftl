### Où une partie s’est gagnée et perdue.

review-no-map = Une partie jouée sur une vraie table ne peut pas être analysée : l’arbitre n’a jamais su où se trouvaient les pièces, et ses robots ne peuvent donc pas dire ce qu’elles auraient pu faire d’autre.
review-no-commands = Cette partie ne peut pas être analysée : elle a été sauvegardée par la première version, qui ne gardait pas les coups joués.
review-rules-changed = Cette partie ne peut pas être analysée : aucun de ses tours ne se déroule de la même façon quand on le rejoue. Les règles ont peut-être été corrigées depuis, ou la sauvegarde modifiée.
review-too-soon = Il n’y a encore rien à analyser : aucune décision n’a été prise.
review-bots-failed = Cette partie ne peut pas être analysée : les robots ne parviennent pas à jouer son scénario ({ $cause }).

review-unfinished = La partie n’est pas terminée : voici où elle en est.
review-gaps = { $count ->
        [one] Le tour { $rounds } est laissé de côté
       *[other] Les tours { $rounds } sont laissés de côté
    } : { $kept ->
        [yes] les mêmes coups et les mêmes dés ne mènent plus au même résultat. Les règles ont peut-être été corrigées depuis.
       *[no] la version qui a commencé cette partie ne gardait pas tous les coups.
    }
review-few-games = Les robots n’ont eu le temps de jouer ce scénario que { $games } fois : les chances sont approximatives, et des erreurs ont pu leur échapper.
review-failed = Certaines parties des robots ont échoué et sont écartées ({ $cause }).
review-caveat = Ces chances supposent que des robots poursuivent la partie depuis chaque position ; elles sont estimées sur { $games } de leurs parties de ce scénario. Un match nul est partagé. Une décision n’est jugée que sur ce que son joueur pouvait savoir.

review-verdict = { $cause ->
        [dice] Ce sont surtout les dés : ils ont souri à { $side }.
        [mistakes] Ce sont surtout les décisions : les erreurs ont fait le jeu de { $side }.
        [play] Le jeu semble avoir compté plus que les dés : { $side } a pris l’avantage petit à petit.
        [unclear] Ni les jets ni les erreurs n’expliquent grand-chose : { $side } a mieux réussi que les robots ne le prévoyaient.
        [both] Ce sont les deux : les dés comme les décisions ont profité à { $side }.
       *[neither] Ni les dés ni les décisions n’ont beaucoup changé les chances.
    }

review-start = Chances au départ
review-decisions = Décisions
review-mistakes = Erreurs de { $side }
review-other-moves = Le reste du jeu
review-dice = Dés
review-luck = Tirages de { $side }
review-luck-of-others = Tirages des autres
review-other = { $gaps ->
        [yes] Tours laissés de côté et corrections
       *[no] Corrections ou abandon
    }
review-end = { $over ->
        [yes] À la fin
       *[no] Chances actuelles
    }

review-when = { $round ->
        [0] Déploiement
       *[other] { $word } { $round }
    }
review-title = { $when } : { $cause ->
        [mistake] une erreur de { $side }
        [doubt] un coup douteux de { $side }
       *[dice] les dés sourient à { $side }
    }
review-point-mistake = Avec le meilleur coup, les chances de { $side } auraient été plus hautes d’environ { $cost } points.
review-point-doubt = Dans les parties des robots, l’autre coup a rapporté environ { $cost } points de plus à { $side }, mais elles laissent un doute.
review-point-dice = Les dés ont fait passer les chances de { $side } de { $before } % à { $after } %. { $better ->
        [yes] L’autre coup a mieux réussi dans les parties des robots.
       *[no] Aucun meilleur coup n’a été trouvé.
    }
review-no-more = Ne rien faire de plus
review-order = { $piece } : { $label }
