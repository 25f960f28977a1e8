verb-manoeuvre = manœuvrer
verb-march = marche, marcher
verb-charge = charger
verb-attack = attaque, attaquer, tirer
verb-retreat = repli
verb-claim = revendiquer, occuper
verb-token = pion
verb-spend = dépenser
verb-discard = défausser

keyword-go = avance
keyword-half = moitié
keyword-with = avec
keyword-shift = décalage
keyword-idle = sans-effet

choice-left = gauche
choice-right = droite
choice-back = arrière
choice-forwards = avant
choice-crown = couronne
choice-wealth = richesse
choice-tactics = tactique
choice-weakened = affaibli
choice-panicked = paniqué

field-speed = vitesse
field-morale = moral
field-hit = toucher
field-attacks = attaques
field-ranks = rangs
field-per_rank = par_rang
field-ranged = tir
field-tray = plateau
field-weapons = armes
field-attachments = attachements
field-cards = cartes
field-range = portée
