### The home page, and starting a game.

home-headline = À vous les figurines. À lui les règles.
home-pitch = Affrontez un robot ou un ami, ou posez un téléphone près de votre table. Arbitre mesure, lance les dés et tient les comptes.
home-choose = Choisissez un jeu
home-scenario = Scénario
home-side = Votre camp
home-bot = Contre un robot
home-bot-help = Commencez tout de suite, en solo.
home-friend = Avec un ami
home-friend-help = Envoyez un lien ou montrez un QR code.
home-master = En maître du jeu
home-master-help = Menez le combat, et donnez un lien à chaque joueur.
home-here = Sur cet appareil
home-here-help = Jouez tous les camps sur un seul écran.
home-companion = Près d’une vraie table
home-companion-help = Vos figurines, vos dés, et pas de carte.
home-more = Qui lance les dés ?
home-army = Armée ({ $side })
home-own-army = Celle du scénario
home-dice = Dés
home-dice-usual = Les nôtres sur une vraie table, sinon ceux de l’arbitre
home-dice-auto = L’arbitre les lance
home-dice-typed = Nous lançons les nôtres
home-level = Contre un robot, quel niveau ?
home-level-easy = Facile
home-level-easy-help = Joue avec bon sens, mais se trompe souvent.
home-level-normal = Normal
home-level-normal-help = Joue aussitôt le meilleur coup qu’il voit.
home-level-hard = Difficile
home-level-hard-help = Calcule la suite, et prend un instant pour cela.
home-your-games = Vos parties
home-older-games =
    { $count ->
        [one] Une partie plus ancienne
       *[other] { $count } parties plus anciennes
    }
home-opening = Ouverture…
home-forget = Oublier { $name }
home-faulty = Une partie qui ne s’ouvre pas
home-forget-faulty = Oublier la partie qui ne s’ouvre pas ?
home-forget-text = Ce navigateur perdra sa place, sauf si vous avez gardé le lien.
home-forget-yes = Oublier
home-bring = Apportez les vôtres
home-bring-help = Déposez ici un scénario, une armée ou une partie sauvegardée.
home-pick-file = Choisir un fichier
home-army-added = L’armée « { $name } » est prête : choisissez-la en commençant une partie.
home-lesson = Apprendre à jouer
home-lesson-help = Une première partie guidée, en cinq minutes environ
home-you-play = Vous jouez { $names }
home-no-fighter = Sans combattant
home-to-answer = Une demande vous attend
home-seat-lost = Place perdue
