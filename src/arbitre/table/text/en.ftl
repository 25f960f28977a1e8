ask-touching = Which other pieces touch { $piece }?
ask-sees = Does { $piece } see { $target }?
ask-in-cover = Is { $target } in cover from { $piece }?
ask-near-objective = Which pieces are within { $reach }″ of objective { $objective }?
ask-deploy = { $side } deploys one of: { $pieces }.

deployed = { $piece } { AGREE($piece, "deploys", "deploy") } { $wing ->
        [left] on the left
        [right] on the right
       *[centre] in the centre
    }.
deployed-typed = { $piece } { AGREE($piece, "deploys", "deploy") } at { $at }.
arrived = { $piece } arrives.
help-deploy = Set a piece down, wholly inside your zone.
help-deploy-auto = Let the referee set down the rest of your pieces.

obstructed-too-far = { $piece } would need { $figure }″, and may move only { $limit }″.
obstructed-off-table = { $piece } would be off the table.
obstructed-base = { $other } is in the way of { $piece }.
obstructed-terrain = { $piece } cannot enter { WORD($kind) }.
obstructed-contact = { $piece } may not touch { $other } here.
obstructed-zone = { $piece } enters the zone of control of { $other }, and must stop in it.
obstructed-gap = { $piece } would end { $figure }″ from { $other }, and must stay { $limit }″ away.
obstructed-breaks-contact = { $piece } must stay in contact with { $other }.
obstructed-no-path = { $piece } has no legal way there.
obstructed-path-needed = Say where { $piece } goes: one or more points, such as 10,7.
obstructed-short = That path leaves { $piece } { $figure }″ short of { $other }. Leave the path out to take the shortest way.
outside-zone = { $piece } would not be wholly inside its side’s zone.
not-to-deploy = { $piece } is not yours to deploy now. Still to deploy: { $pieces }.
place-needs-point = Say where { $piece } stands, such as 10,7.

off-the-table = this point is off a table of { $width } by { $height }
polygon-misshapen = a polygon needs at least three corners, in order round it, with edges that do not cross
terrain-not-hexes = this game is not played on hexes: give the terrain a polygon
no-zone = { $piece } has nowhere to deploy: give it `at`, or give its side a `zone`
no-room-in-zone = { $piece } has nowhere to deploy: its side’s zone has no room left for it

word-blocking = blocking terrain
word-impassable = impassable terrain
word-difficult = difficult terrain
word-cover = cover
ask-deploy-at-edge = Set { $piece } down along a table edge that is open to it.
not-at-edge = { $piece } must be wholly within the strip along a table edge that is open to it.
