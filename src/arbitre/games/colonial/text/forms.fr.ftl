### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-one-of-each-role = un camp doit être la force coloniale, et l’autre les indigènes
form-no-points-to-win = aucun camp ne marque de points dans ce jeu : ses options disent comment gagner
form-share-a-hex-instead = dans ce jeu, une pièce ne commence pas dans une autre : posez le chef sur la case de son unité
