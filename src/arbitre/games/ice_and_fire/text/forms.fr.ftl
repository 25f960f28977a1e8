### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-weapon-twice = « { $id } » est déjà pris : donnez un autre nom à cette attaque
form-no-hosts = dans ce jeu, une unité ne commence pas dans une autre : ajoutez plutôt un chef à ses attachements
form-deck-too-large = ce paquet a { $count } cartes, et le jeu en permet { $limit }
form-card-without-unit = aucune unité de combat n’est en cause à ce moment : la carte doit viser un ami ou un ennemi, sans portée, rayon ni ligne de vue
