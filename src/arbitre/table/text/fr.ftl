ask-touching = Quelles autres pièces sont au contact de { $piece } ?
ask-sees = Est-ce que { $piece } { AGREE($piece, "voit", "voient") } { $target } ?
ask-in-cover = Est-ce que { $target } { AGREE($target, "est", "sont") } à couvert face à { $piece } ?
ask-near-objective = Quelles pièces sont à { $reach }″ ou moins de l’objectif { $objective } ?
ask-deploy = Où se déploie { $side } ?
ask-deploy-typed = { $side } déploie une pièce parmi : { $pieces }.

deployed = { $piece } { AGREE($piece, "se déploie", "se déploient") } { $wing ->
        [left] sur l’aile gauche
        [right] sur l’aile droite
       *[centre] au centre
    }.
deployed-typed = { $piece } { AGREE($piece, "se déploie", "se déploient") } en { $at }.
arrived = { $piece } { AGREE($piece, "entre", "entrent") } en jeu.
do-deploy = Déployer { $piece }
do-deploy-auto = Déployer le reste pour moi
menu-deploy-auto = Déployer le reste pour moi
help-deploy = Poser une pièce, entièrement dans votre zone.
help-deploy-auto = Laisser l’arbitre poser le reste de vos pièces.

obstructed-too-far = Il faudrait { $figure }″ à { $piece }, qui { AGREE($piece, "n’a", "n’ont") } droit qu’à { $limit }″.
obstructed-off-table = { $piece } { AGREE($piece, "sortirait", "sortiraient") } de la table.
obstructed-base = { $other } { AGREE($other, "fait", "font") } obstacle à { $piece }.
obstructed-terrain = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas entrer dans un { WORD($kind) }.
obstructed-contact = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas toucher { $other } ici.
obstructed-zone = { $piece } { AGREE($piece, "entre", "entrent") } dans la zone de contrôle de { $other } : il faut s’y arrêter.
obstructed-gap = { $piece } { AGREE($piece, "finirait", "finiraient") } à { $figure }″ de { $other } : il faut en rester à { $limit }″.
obstructed-breaks-contact = { $piece } { AGREE($piece, "doit", "doivent") } rester au contact de { $other }.
obstructed-no-path = Aucun chemin permis n’y mène { $piece }.
obstructed-path-needed = Montrez où { AGREE($piece, "va", "vont") } { $piece }.
obstructed-path-needed-typed = Dites où va { $piece } : un ou plusieurs points, comme 10,7.
obstructed-short = Ce chemin laisse { $piece } à { $figure }″ de { $other }.
obstructed-short-typed = Ce chemin laisse { $piece } à { $figure }″ de { $other }. Omettez-le pour prendre le plus court.
outside-zone = { $piece } ne { AGREE($piece, "serait", "seraient") } pas entièrement dans la zone de { AGREE($piece, "son", "leur") } camp.
not-to-deploy = Ce n’est pas à vous de déployer { $piece } maintenant. Reste à déployer : { $pieces }.
place-needs-point = Montrez où { AGREE($piece, "se trouve", "se trouvent") } { $piece }.
place-needs-point-typed = Dites où se trouve { $piece }, par exemple 10,7.

off-the-table = ce point est hors d’une table de { $width } sur { $height }
terrain-off-the-table = un terrain déborde d’une table de { $width } sur { $height } : déplacez-le, ou agrandissez la table
polygon-misshapen = un polygone demande au moins trois sommets, dans l’ordre, et des côtés qui ne se croisent pas
terrain-not-hexes = ce jeu ne se joue pas sur des hexagones : donnez un polygone à ce terrain
no-zone = { $piece } n’a nulle part où se déployer : donnez-lui `at`, ou donnez une `zone` à son camp
no-room-in-zone = { $piece } n’a nulle part où se déployer : la zone de son camp est pleine

word-blocking = terrain bloquant
word-impassable = terrain infranchissable
word-difficult = terrain difficile
word-cover = couvert
ask-deploy-at-edge = Posez { $piece } le long d’un bord de table qui lui est ouvert.
not-at-edge = { $piece } { AGREE($piece, "doit", "doivent") } tenir en entier dans la bande qui longe un bord de table autorisé.
