fit-summary = Fitted on { $games } games between tacticians.
fit-column-weight = Weight
fit-column-before = Before
fit-column-after = After
fit-improved = The new tactics won { $wins } of { $games } games against the old ones ({ $low }% to { $high }%).
fit-not-improved = The old tactics stay: the new ones won only { $wins } of { $games } games against them ({ $low }% to { $high }%).
fit-failed = { $games ->
        [one] 1 game failed
       *[other] { $games } games failed
    }, so nothing is written. The first cause: { $cause }
fit-to-use = The bots read their weights from { $file }. Give that file to --out to replace it.
fit-not-weights = --out: { $file } holds something other than weights, and would be lost.
fit-idle-term = The terms keep their weights: the first, “{ $term }”, sets their scale, and it foretold nothing that the others did not.
fit-few-games = The terms keep their weights: it takes { $games } games to fit them.
