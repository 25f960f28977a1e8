### Odds and luck.

odds-arrives = Arrives: { $chance }
odds-mean =
    { $wounds ->
        [one] { $piece }: { $wounds } wound on average
       *[other] { $piece }: { $wounds } wounds on average
    }
odds-destroyed = destroyed { $chance }
# $wounds is a number, or a range such as “2–3”.
odds-bar =
    { $wounds ->
        [one] { $wounds } wound: { $chance }
       *[other] { $wounds } wounds: { $chance }
    }
odds-counting = Counting the odds…
odds-none = No odds to show
odds-estimated = Estimated by trials
# Wounds on average, in the one line under an attack.
odds-dealt = Deals { $wounds }
odds-taken = Takes { $wounds }
odds-luck = Who had the luck?
odds-successes =
    Successes: { $got } for { $expected } expected, on { $dice } { $dice ->
        [one] die
       *[other] dice
    }. Better than { $share } of games.
odds-pips =
    Other rolls: { $got } { $got ->
        [one] pip
       *[other] pips
    } for { $expected } expected, on { $dice } { $dice ->
        [one] die
       *[other] dice
    }. Higher than { $share } of games.
