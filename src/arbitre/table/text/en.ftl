ask-touching = Which other pieces touch { $piece }?
ask-sees = { AGREE($piece, "Does", "Do") } { $piece } see { $target }?
ask-in-cover = { AGREE($target, "Is", "Are") } { $target } in cover from { $piece }?
ask-near-objective = Which pieces are within { $reach }″ of objective { $objective }?
ask-deploy = Where does { $side } deploy?
ask-deploy-typed = { $side } deploys one of: { $pieces }.

deployed = { $piece } { AGREE($piece, "deploys", "deploy") } { $wing ->
        [left] on the left
        [right] on the right
       *[centre] in the centre
    }.
deployed-typed = { $piece } { AGREE($piece, "deploys", "deploy") } at { $at }.
arrived = { $piece } { AGREE($piece, "arrives", "arrive") }.
do-deploy = Deploy { $piece }
do-deploy-auto = Deploy the rest for me
menu-deploy-auto = Deploy the rest for me
help-deploy = Set a piece down, wholly inside your zone.
help-deploy-auto = Let the referee set down the rest of your pieces.

obstructed-too-far = { $piece } would need { $figure }″, and may move only { $limit }″.
obstructed-off-table = { $piece } would be off the table.
obstructed-base = { $other } { AGREE($other, "is", "are") } in the way of { $piece }.
obstructed-terrain = { $piece } cannot enter { WORD($kind) }.
obstructed-contact = { $piece } may not touch { $other } here.
obstructed-zone = { $piece } { AGREE($piece, "enters", "enter") } the zone of control of { $other }, and must stop in it.
obstructed-gap = { $piece } would end { $figure }″ from { $other }, and must stay { $limit }″ away.
obstructed-breaks-contact = { $piece } must stay in contact with { $other }.
obstructed-no-path = { $piece } { AGREE($piece, "has", "have") } no legal way there.
obstructed-path-needed = Show where { $piece } { AGREE($piece, "goes", "go") }.
obstructed-path-needed-typed = Say where { $piece } goes: one or more points, such as 10,7.
obstructed-short = That path leaves { $piece } { $figure }″ short of { $other }.
obstructed-short-typed = That path leaves { $piece } { $figure }″ short of { $other }. Leave the path out to take the shortest way.
outside-zone = { $piece } would not be wholly inside { AGREE($piece, "its", "their") } side’s zone.
not-to-deploy = { $piece } { AGREE($piece, "is", "are") } not yours to deploy now. Still to deploy: { $pieces }.
place-needs-point = Show where { $piece } { AGREE($piece, "stands", "stand") }.
place-needs-point-typed = Say where { $piece } stands, such as 10,7.

off-the-table = this point is off a table of { $width } by { $height }
terrain-off-the-table = some terrain runs off a table of { $width } by { $height }: move it, or make the table larger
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
