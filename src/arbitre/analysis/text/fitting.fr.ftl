fit-several-games = Des poids valent pour un seul jeu, et ces scénarios sont de { $games }.
fit-no-weights = Les conseils de { $game } n’ont aucun poids à ajuster. Créez-les avec arbitre.kit.bots.fitted.
fit-unknown-weight = Aucune tactique ne s’appelle « { $word } ». Les noms sont { $known }.
