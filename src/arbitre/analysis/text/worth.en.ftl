price-unknown-piece = No piece, side or profile is called “{ $word }”. The pieces are: { $known }.

worth-number = { $value }
worth-caveat = These figures hold for this scenario and this enemy, as bots play them: take them as a guide.
worth-failed = { $count ->
        [one] 1 game failed, and is left out
       *[other] { $count } games failed, and are left out
    } ({ $error }).

## Prices

worth-incomplete = The run was cut short, so the intervals are wider than they would have been.
worth-no-points = No piece of { $name } has any points, so each counts for 1.
worth-evened = The games were too one-sided to tell, so they were played with about { $points } more points for { $names }.
worth-at-least = over { $low }
worth-between = Worth about { $worth } points, and very likely from { $low } to { $high }.
worth-less-than = Worth no more than { $high } points.
worth-more-than = Worth more than { $low } points; these games cannot tell how many more.
worth-not-yet = Too few games have been played to tell.
worth-one-sided = These games cannot tell its worth: the same side wins nearly all of them.
worth-no-effect = These games cannot tell its worth: more points or fewer made no clear difference to who won.
worth-alone = Its worth cannot be told: its army has nothing else that its points could buy.
worth-needed = Its worth cannot be told: its army is not allowed without it.
worth-listed = { $verdict ->
        [fair] Its price of { $points } looks fair.
        [underpriced] At { $points }, it is a bargain.
        [overpriced] At { $points }, it costs too much.
       *[unclear] That is too rough to judge its price of { $points }.
    }
worth-verdict = { $verdict ->
        [fair] fair
        [underpriced] a bargain
        [overpriced] too dear
        [unpriced] no price
       *[unclear] cannot tell
    }

## Who wins

worth-no-winner = { $games ->
        [0] No game has been played yet.
       *[other] No game has been won.
    }
worth-record = { $standing ->
        [ahead] Your army has the edge: it takes { $share }% of the wins.
        [behind] Your army is the underdog: it takes { $share }% of the wins.
       *[even] Your army takes { $share }% of the wins, which shows no edge either way.
    }
worth-even = It looks fair: { $name } takes { $share }% of the wins, which chance could explain.
worth-too-soon = Too few games have been won to tell: { $name } may deserve anywhere from { $low }% to { $high }% of the wins.
worth-slight-edge = It slightly favours { $name }, with { $share }% of the wins.
worth-edge = It favours { $name }, with { $share }% of the wins.
worth-second-differs = This depends on how it is played: between bots that often slip, { $name } takes { $share }% of the wins.

## Handicaps

worth-handicap-pieces = Give { $name } these as well: { $list }.
worth-handicap-points = The gap is about { $points } points, and very likely from { $low } to { $high }.
worth-handicap-small = Any whole piece would be too much for { $name }. Try a smaller change, to a figure or to the terrain.
worth-handicap-beyond = Even { $low } more points do not make it fair for { $name }. Try changing the objectives or the number of rounds.
worth-handicap-unknown = More pieces made no clear difference for { $name }. Try changing the objectives or the number of rounds.
worth-handicap-tried = With them, { $name } took { $share }% of the wins{ $outcome ->
        [over] , which is a little too much.
        [short] , which is still not enough.
       *[even] .
    }
