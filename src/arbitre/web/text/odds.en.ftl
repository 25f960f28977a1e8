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
