ask-touching = Quelles autres pièces sont au contact de { $piece } ?
ask-sees = { $piece } voit-il { $target } ?
ask-in-cover = { $target } est-il à couvert, vu de { $piece } ?
ask-near-objective = Quelles pièces sont à { $reach }″ ou moins de l’objectif { $objective } ?
ask-deploy = { $side } déploie une pièce parmi : { $pieces }.

deployed = { $piece } { AGREE($piece, "se déploie", "se déploient") } { $wing ->
        [left] sur l’aile gauche
        [right] sur l’aile droite
       *[centre] au centre
    }.
deployed-typed = { $piece } { AGREE($piece, "se déploie", "se déploient") } en { $at }.
arrived = { $piece } entre en jeu.
help-deploy = Poser une pièce, entièrement dans votre zone.
help-deploy-auto = Laisser l’arbitre poser le reste de vos pièces.

obstructed-too-far = Il faudrait { $figure }″ à { $piece }, qui n’a droit qu’à { $limit }″.
obstructed-off-table = { $piece } sortirait de la table.
obstructed-base = { $other } fait obstacle à { $piece }.
obstructed-terrain = { $piece } ne peut pas entrer dans un { WORD($kind) }.
obstructed-contact = { $piece } ne peut pas toucher { $other } ici.
obstructed-zone = { $piece } entre dans la zone de contrôle de { $other } et doit s’y arrêter.
obstructed-gap = { $piece } finirait à { $figure }″ de { $other }, et doit en rester à { $limit }″.
obstructed-breaks-contact = { $piece } doit rester au contact de { $other }.
obstructed-no-path = Aucun chemin permis n’y mène { $piece }.
obstructed-path-needed = Dites où va { $piece } : un ou plusieurs points, comme 10,7.
obstructed-short = Ce chemin laisse { $piece } à { $figure }″ de { $other }. Omettez-le pour prendre le plus court.
outside-zone = { $piece } ne serait pas entièrement dans la zone de son camp.
not-to-deploy = Ce n’est pas à vous de déployer { $piece } maintenant. Reste à déployer : { $pieces }.
place-needs-point = Dites où se trouve { $piece }, par exemple 10,7.

off-the-table = ce point est hors d’une table de { $width } sur { $height }
polygon-misshapen = un polygone demande au moins trois sommets, dans l’ordre, et des côtés qui ne se croisent pas
terrain-not-hexes = ce jeu ne se joue pas sur des hexagones : donnez un polygone à ce terrain
no-zone = { $piece } n’a nulle part où se déployer : donnez-lui `at`, ou donnez une `zone` à son camp
no-room-in-zone = { $piece } n’a nulle part où se déployer : la zone de son camp est pleine

word-blocking = terrain bloquant
word-impassable = terrain infranchissable
word-difficult = terrain difficile
word-cover = couvert
ask-deploy-at-edge = Posez { $piece } le long d’un bord de table qui lui est ouvert.
not-at-edge = { $piece } doit tenir en entier dans la bande qui longe un bord de table autorisé.
