fit-several-games = Weights belong to one game, and these scenarios are of { $games }.
fit-no-weights = The advice of { $game } has no weights to fit. Make it with arbitre.kit.bots.fitted.
fit-unknown-weight = No tactic is called “{ $word }”. The names are { $known }.
