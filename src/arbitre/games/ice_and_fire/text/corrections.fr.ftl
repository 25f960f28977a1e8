correction-hits = Subit { $amount ->
    [one] 1 touche
   *[other] { $amount } touches
}
cue-hits = subi # touche, inflige # touche
correction-panic-test = Fait un test de panique
cue-panic-test = subi … test de panique, effectue … test de panique
correction-shift = Se décale de { $amount }″
cue-shift = décal … #, repositionne … #
correction-attack-dice = { SIGNED($amount) } à ses dés d’attaque, pour une attaque
cue-attack-dice = # dé d’attaque, # dés d’attaque
correction-to-hit = { SIGNED($amount) } pour toucher, pour une attaque
cue-to-hit = # pour toucher
correction-highest-dice = Lance son plus grand nombre de dés, pour une attaque
cue-highest-dice = attaque la plus élevée, plus haute valeur
correction-lowest-dice = Lance son plus petit nombre de dés, pour une attaque
cue-lowest-dice = attaque la plus faible, plus basse valeur
correction-reroll-attack = Relance ses échecs, pour une attaque
cue-reroll-attack = relance … d’attaque, relance … échec
correction-sundering = Brise-armure, pour une attaque
cue-sundering = brise-armure, perforant
correction-vicious = Cruauté, pour une attaque
cue-vicious = cruauté, vicieu
correction-critical-blow = Coup critique, pour une attaque
cue-critical-blow = coup critique
correction-precision = Précision, pour une attaque
cue-precision = précision
correction-to-save = { SIGNED($amount) } à ses sauvegardes, pour une attaque
cue-to-save = # à … défense, # aux … défense, # à … sauvegarde
correction-blocks = Bloque { $amount } de plus, pour une attaque
cue-blocks = bloque # touche
correction-morale-roll = { SIGNED($amount) } à son prochain test de moral ou de panique
cue-morale-roll = # à … moral, # aux … moral, # à … panique
correction-speed = { SIGNED($amount) } en Vitesse, pour ce tour de jeu
cue-speed = # en vitesse, # à … vitesse

cue-action-manoeuvre = effectue … manœuvre, manœuvre gratuite
cue-any-token = place … pion d’état, place … jeton d’état
cue-state-weakened = { cue-any-token }
cue-state-vulnerable = { cue-any-token }
cue-state-panicked = { cue-any-token }
cue-cure = retire … pion, retire … jeton

word-to-hit = pour toucher
word-to-save = sauvegardes
word-attack-dice = dés d’attaque
word-reroll-attack = relance des échecs
