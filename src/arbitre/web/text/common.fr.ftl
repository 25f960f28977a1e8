### What every screen uses.

common-language-name = Français

common-home = Accueil d’Arbitre
common-close = Fermer
common-cancel = Annuler
common-retry = Réessayer
common-failed = Cette page n’a pas pu s’ouvrir
common-unreachable = Le serveur ne répond pas. Arbitre est-il toujours lancé ?
common-settings = Réglages
common-language = Langue
common-theme = Thème
common-auto = Comme cet appareil
common-light = Clair
common-dark = Sombre
common-sound = Sonner quand vient mon tour
common-warn-skip = M’avertir avant de renoncer à une attaque
common-rules = Règles
common-read-rule = Lire la règle
common-core = Règle de base
common-reference = Règle de référence
common-house = Règle maison
common-round = { $word } { $round } sur { $rounds }
common-setup = Mise en place
common-your-turn = À vous de jouer
common-waiting = En attente : { $side }
common-won = Victoire : { $side }
common-draw = Égalité
common-open-hands = Sur un appareil partagé, montrer chaque main sans demander
