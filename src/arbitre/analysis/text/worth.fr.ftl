price-unknown-piece = Aucune pièce, aucun camp ni aucun profil ne s’appelle « { $word } ». Les pièces sont : { $known }.

worth-number = { $value }
worth-caveat = Ces chiffres valent pour ce scénario et cet adversaire, joués par des robots : ils sont indicatifs.
worth-failed = { $count ->
        [one] 1 partie a échoué et n’est pas comptée
       *[other] { $count } parties ont échoué et ne sont pas comptées
    } ({ $error }).

## Prix

worth-incomplete = La série a été interrompue : les intervalles sont plus larges qu’ils ne l’auraient été.
worth-no-points = Aucune pièce du camp « { $name } » n’a de points : chacune compte pour 1.
worth-evened = Les parties étaient trop inégales pour conclure : elles ont été jouées avec environ { $points } points de plus pour { $names }.
worth-at-least = plus de { $low }
worth-between = Valeur en points : environ { $worth }, et très probablement de { $low } à { $high }.
worth-less-than = Valeur en points : { $high } au plus.
worth-more-than = Valeur en points : plus de { $low }, sans que ces parties disent de combien.
worth-not-yet = Trop peu de parties ont été jouées pour le dire.
worth-one-sided = Ces parties ne disent pas sa valeur : le même camp les gagne presque toutes.
worth-no-effect = Ces parties ne disent pas sa valeur : avec plus ou moins de points, le vainqueur ne change pas nettement.
worth-alone = Sa valeur ne peut pas être mesurée : son armée n’a rien d’autre à acheter avec ses points.
worth-needed = Sa valeur ne peut pas être mesurée : son armée n’est pas permise sans cette pièce.
worth-listed = { $verdict ->
        [fair] Son prix de { $points } paraît juste.
        [underpriced] À { $points }, c’est une bonne affaire.
        [overpriced] À { $points }, c’est trop cher.
       *[unclear] C’est trop vague pour juger son prix de { $points }.
    }
worth-verdict = { $verdict ->
        [fair] prix juste
        [underpriced] bonne affaire
        [overpriced] trop cher
        [unpriced] sans prix
       *[unclear] indécis
    }

## Qui gagne

worth-no-winner = { $games ->
        [0] Aucune partie n’a encore été jouée.
       *[other] Aucune partie n’a été gagnée.
    }
worth-record = { $standing ->
        [ahead] Votre armée a l’avantage : elle remporte { $share } % des victoires.
        [behind] Votre armée part perdante : elle remporte { $share } % des victoires.
       *[even] Votre armée remporte { $share } % des victoires : aucun avantage ne se dégage.
    }
worth-even = Il paraît équilibré : le camp « { $name } » remporte { $share } % des victoires, ce que le hasard suffit à expliquer.
worth-too-soon = Trop peu de parties ont été gagnées pour conclure : le camp « { $name } » peut mériter de { $low } à { $high } % des victoires.
worth-slight-edge = Il favorise un peu le camp « { $name } », qui remporte { $share } % des victoires.
worth-edge = Il favorise le camp « { $name } », qui remporte { $share } % des victoires.
worth-second-differs = Cela dépend de la façon de jouer : entre robots qui se trompent souvent, le camp « { $name } » remporte { $share } % des victoires.

## Handicaps

worth-handicap-pieces = Ajoutez au camp « { $name } » : { $list }.
worth-handicap-points = L’écart est d’environ { $points } points, et très probablement de { $low } à { $high }.
worth-handicap-small = Une pièce entière serait déjà trop pour le camp « { $name } ». Essayez un changement plus fin : une caractéristique, ou le décor.
worth-handicap-beyond = Même { $low } points de plus ne suffisent pas au camp « { $name } ». Essayez de changer les objectifs ou le nombre de tours.
worth-handicap-unknown = Des pièces en plus ne changent rien de net pour le camp « { $name } ». Essayez de changer les objectifs ou le nombre de tours.
worth-handicap-tried = Avec ce renfort, le camp « { $name } » remporte { $share } % des victoires{ $outcome ->
        [over] , ce qui est un peu trop.
        [short] , ce qui ne suffit pas encore.
       *[even] .
    }
