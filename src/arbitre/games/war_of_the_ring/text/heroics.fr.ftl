## La Puissance

might-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    } de Puissance
ask-surcharge = { $piece } doit dépenser { might-points } de plus, ou renoncer à son effort.
surcharge = Il en coûtera à { $piece } { might-points } de plus.
might-free = { $piece } dépense { might-points } sans entamer sa réserve.
might-wasted = L’effort de { $piece } reste vain, et la Puissance engagée est perdue.
