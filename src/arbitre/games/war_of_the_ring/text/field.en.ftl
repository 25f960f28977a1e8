## What is asked

ask-first = { $side } chooses who has the initiative.
ask-ambush = { $side } may hide a formation in ambush before deploying, or pass. The places: { $places }.
ask-or-double = { $asked } { $piece } may try to go on at the double.
ask-dash = Where does { $piece } dash to? It goes straight over anything, { $least ->
        [0] up to
       *[other] from { $least }″ to
    } { $most }″.
ask-occupied = In which of these places is the centre of { $piece }? { $places }; or 0, for none.
ask-moved-far = { $reach ->
        [0] Has { $piece } moved at all this round?
       *[other] Has { $piece } moved more than { $reach }″ this round?
    }
ask-behind = Is { $piece } wholly behind the line of the rear edge of { $other }?
ask-in-sight = Which formations does { $piece } see?
ask-crossed = Which enemies does { $piece } pass over?
feature = { $name ->
        [none] terrain { $number }
       *[other] { $name } ({ $number })
    }

## The log

ask-feature = { $side } chooses the terrain for { $ability }: { $places }.
button-feature = Choose { $place }
no-feature = { $ability } finds no terrain to act on.
feature-altered = { $ability }: { $place } now gives +{ $defence } Defence, and holds { $capacity } { $capacity ->
        [one] company
       *[other] companies
    }.
hides = { $piece } hides in { $place }.
emerges = { $piece } springs its ambush from { $place }{ $to ->
        [none] {""}
       *[other] , at { $to }
    }.
never-emerged = { $piece } never came out of hiding, and counts as destroyed.
tries-double = { $piece } tries to go on at the double, and so will not shoot this round.
double-passes = { $piece } goes on at the double.
double-fails = { $piece } goes no farther.
no-double = { $why }
dashes = { $piece } dashes{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″, to { $to }
    }{ $pieces ->
        [none] {""}
       *[other] , over { $pieces }
    }.
cannot-dash = { $piece } cannot move now, so it does not dash.
takes-aim = { $piece } takes aim at { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}with { $weapon }
    }.
holds-fire = { $why } So { $piece } does not shoot.
volley-of-shots = { $piece } shoots at { $target }: { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    } from { companies-count } with sight, { SIGNED($extra) } for skill, { SIGNED($support) } in support = { $dice } dice.
skill-changed = { $piece }: { SIGNED($by) } for skill in each company, because of { $ability }.
not-driven-back = { $piece } is not driven back.
gives-ground = { $piece } falls back { $inches }″, { $other ->
        [none] straight to its rear
       *[other] straight away from { $other }
    }{ $stopped ->
        [yes] , but is stopped after { $distance }″
       *[no] {""}
    }.

## Refusals

action-banned = { $piece } cannot { $action ->
        [move] move
        [double] go on at the double
       *[shoot] take that shot
    }, because of { $ability }.
double-unpublished = Only the published rules have a move at the double, and this game follows the source.
double-not-now = { $piece } may go on at the double only directly after its move.
double-needs-hero = { $piece } needs a hero to go on at the double.
doubled-already = { $piece } may try no more moves at the double this round.
double-foe-near = { $piece } cannot go on at the double with { $other } within { $reach }″.
doubled-no-shot = { $piece } tried to move at the double, and cannot shoot this round.
moved-too-far = { $reach ->
        [0] { $piece } has moved, and its weapon is too slow to shoot after that.
       *[other] { $piece } has moved { $distance ->
            [none] too far
           *[other] { $distance }″
        }, and may shoot only after { $reach }″ or less.
    }
out-of-shot = { $target } is { $distance ->
        [none] out of range
       *[other] { $distance }″ away
    }, and { $piece } shoots { $reach }″.
too-near = { $target } is too near: { $piece } cannot shoot at anything within { $reach }″.
not-exposed = { $target } can be shot at only from within { $reach }″{ $distance ->
        [none] {""}
       *[other] , and is { $distance }″ away
    }.
artillery-no-charge = { $piece } is artillery, which never charges.
not-to-hide = { $piece } is not a formation that { $side } has yet to deploy.
not-defensible = Terrain { $number } is not defensible. These are: { $places }.
no-ambusher = { $piece } has no ability to lay an ambush in { $place }.
too-many-to-hide = { $piece } is too large for { $place }, which holds { $capacity ->
        [one] 1 company
       *[other] { $capacity } companies
    }.
ambush-taken = { $other } is already hidden in { $place }.
not-hidden = { $piece } is not a formation of { $side } in ambush.
ambush-too-soon = { $piece } cannot come out of hiding before round { $round }.
outside-hiding = The centre of { $piece } must be inside { $place }.
only-a-dash = Only { $piece } may move now, and it keeps its frontage.
dash-too-short = { $piece } would go { $distance }″, and must go at least { $least }″.

## Faults in files

weapon-needs-id = two weapons are called “{ $id }”: give each its own “id”
least-beyond-range = “least” must be less than the weapon’s range of { $range }″

## Help

help-first = Give the initiative to a side, when an ability lets you choose.
help-hide = Before deploying, hide ambushers in the defensible terrain with that number.
help-emerge = From round 2, bring ambushers out, with their centre in the terrain that hides them.
help-double = Right after a formation’s move, test its Courage for a second one. It cannot then shoot.

## Words

word-first = give the initiative to
word-hide = hide
word-emerge = spring the ambush
word-double = at the double
word-ambush = ambush
word-hidden = in ambush
word-doubled = at the double
word-mounted = mounted
word-flying = flying
word-artillery = artillery
word-weapon = weapon
word-weapons = Weapons
word-ranged = ranged weapon
word-terrain = terrain
word-move-and-shoot = move and shoot
word-driven-back = being driven back
word-before-deployment = before deployment
word-feature = terrain
word-fortify = fortify a building
word-undermine = weaken terrain
word-battle-begins = as the battle begins
word-phase = as a phase begins
word-phase-ends = as a phase ends
word-shoots = when it shoots
word-crosses = when it dashes over an enemy
word-action = action
word-doubles = attempts at the double
word-exposure = greatest distance at which it can be shot
word-drive-back = dice of driving back
word-drive-die = sides of the dice of driving back
word-screens = the screen of other formations
word-holds-woods = occupying a wood
word-in-chosen-terrain = in the chosen formation’s terrain
word-accuracy = accuracy
word-weapon-strength = the weapon’s Strength
word-occupying = occupying terrain
word-fortification = Defence from terrain
word-difficult-ground = difficult terrain
word-obstacles = obstacles
word-ground = the ground
word-moving-fire = the limit on moving and shooting
word-shot-charge = the ban on charging after a volley
word-sight = sight
word-woodland = in woodland
word-mountain = on mountainous ground
word-building = in a building
word-long-range = at long range
word-armed = with a ranged weapon
word-moved = having moved
word-behind-owner = behind the ability’s owner
word-owner-behind = with the ability’s owner behind it
word-dash = dash
word-least = at least
word-retreat = retreat

## The editors’ forms

field-weapons = other ranged weapons
field-least = least range
field-own-strength = uses its bearer’s Strength
field-thrown = thrown
field-slow = cannot move and shoot
field-artillery = artillery
field-needs = lost with the ability
field-flying = flies
field-leader = formation’s leader
