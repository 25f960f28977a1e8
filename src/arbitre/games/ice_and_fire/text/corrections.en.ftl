# What “override effect” can do, and the phrases of a reminder that call for it: see docs/translating.md.

correction-hits = Suffers { $amount ->
    [one] 1 hit
   *[other] { $amount } hits
}
cue-hits = suffer # hit, deal # hit, # automatic hit
correction-panic-test = Takes a panic test
cue-panic-test = suffer … panic test, take … panic test, perform 1 panic test
correction-shift = Shifts { $amount }″
cue-shift = shift #, shift up to #, # shift
correction-attack-dice = { SIGNED($amount) } to its attack dice, for one attack
cue-attack-dice = # attack di, # more dice, # additional attack di
correction-to-hit = { SIGNED($amount) } to hit, for one attack
cue-to-hit = # to hit
correction-highest-dice = Rolls its highest attack dice, for one attack
cue-highest-dice = highest attack di
correction-lowest-dice = Rolls its lowest attack dice, for one attack
cue-lowest-dice = lowest attack di
correction-reroll-attack = Rerolls its misses, for one attack
cue-reroll-attack = reroll … attack di, reroll … miss, re-roll … attack di, re-roll … miss
correction-sundering = Sundering, for one attack
cue-sundering = sundering
correction-vicious = Vicious, for one attack
cue-vicious = vicious
correction-critical-blow = Critical Blow, for one attack
cue-critical-blow = critical blow
correction-precision = Precision, for one attack
cue-precision = precision
correction-to-save = { SIGNED($amount) } to its saves, for one attack
cue-to-save = # to … defense, # to … defence, # to … save
correction-blocks = Blocks { $amount } more, for one attack
cue-blocks = block # hit, block # additional hit
correction-morale-roll = { SIGNED($amount) } to its next morale or panic test
cue-morale-roll = # to … morale, # to … panic, # to their roll
correction-speed = { SIGNED($amount) } Speed, this turn
cue-speed = # speed, # to … speed, # move

cue-action-manoeuvre = perform … manoeuvre, perform … maneuver, free manoeuvre, free maneuver
cue-any-token = place … condition token, gain … condition token
cue-state-weakened = { cue-any-token }
cue-state-vulnerable = { cue-any-token }
cue-state-panicked = { cue-any-token }
cue-cure = remove … condition token, expend … token

word-to-hit = to hit
word-to-save = saves
word-attack-dice = attack dice
word-reroll-attack = reroll of misses
