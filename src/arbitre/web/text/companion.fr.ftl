### The companion, beside a real table.

companion-pitch = Vos figurines et vos dés. Un téléphone tient le tour et les blessures, et dit quoi lancer.
companion-army = Armée de { $side }
companion-objectives = Objectifs
companion-rounds = Tours
companion-usual = Par défaut
companion-own-cards = Nous gardons nos propres cartes
companion-begin = Commencer
companion-news = Ce qui vient de se passer
companion-none = Aucune
companion-other = Autre…
companion-odds = Probabilités contre { $piece }
companion-sixes = Dont combien de 6 ?
companion-ones = Combien de 1 ?
companion-below = les pièces ci-dessous
companion-amend = Modifier le jet
companion-dice = Dés
companion-need = Score requis
companion-armies = Touchez une pièce pour la lire ou la corriger
companion-less = { $what } : un de moins
companion-more = { $what } : un de plus
companion-wounds = Blessures subies
companion-points = Points
companion-lasts = Durée restante : { $state }
companion-bring-back = La mettre en jeu
companion-moved = Elle a été déplacée
companion-grant = Lui donner une action
