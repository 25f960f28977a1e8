### Odds and luck.

odds-arrives = Arrive au contact : { $chance }
odds-mean = { $piece } : { $wounds } bless. en moyenne
odds-destroyed = élimination { $chance }
odds-bar = { $wounds } bless. : { $chance }
odds-counting = Calcul des chances…
odds-none = Pas de probabilités
odds-estimated = Estimé par simulation
odds-dealt = Inflige { $wounds }
odds-taken = Subit { $wounds }
odds-luck = Qui a eu de la chance ?
odds-successes =
    Réussites : { $got } pour { $expected } { $expected ->
        [one] attendue
       *[other] attendues
    }, sur { $dice } { $dice ->
        [one] dé
       *[other] dés
    }. Mieux que { $share } des parties.
odds-pips =
    Autres jets : { $got } { $got ->
        [one] point
       *[other] points
    } pour { $expected } { $expected ->
        [one] attendu
       *[other] attendus
    }, sur { $dice } { $dice ->
        [one] dé
       *[other] dés
    }. Plus que { $share } des parties.
