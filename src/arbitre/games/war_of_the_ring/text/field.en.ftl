## What is asked

ask-first = Who has the initiative? { $side } chooses.
ask-ambush = Does { $side } hide a formation in ambush before deploying?
ask-ambush-typed = { $side } may hide a formation in ambush before deploying, or pass. The places: { $places }.
ask-or-double = { $asked } { $piece } may try to go on at the double.
ask-dash = Where { AGREE($piece, "does", "do") } { $piece } dash to? The way is straight, over anything, { $least ->
        [0] up to
       *[other] from { $least }″ to
    } { $most }″.
ask-occupied = In which of these places is the centre of { $piece }? { $places }; or 0, if it is in the open.
ask-moved-far = { AGREE($piece, "Has", "Have") } { $piece } moved { $reach ->
        [0] at all
       *[other] more than { $reach }″
    } this round?
ask-behind = { AGREE($piece, "Is", "Are") } { $piece } wholly behind the line of the rear edge of { $other }?
ask-in-sight = Which formations { AGREE($piece, "does", "do") } { $piece } see?
ask-crossed = Which enemies { AGREE($piece, "does", "do") } { $piece } pass over?
feature = { $name ->
        [none] terrain { $number }
       *[other] { $name } ({ $number })
    }

## The log

ask-feature = Which terrain does { $side } choose for { $ability }?
ask-feature-typed = { $side } chooses the terrain for { $ability }: { $places }.
no-feature = { $ability } finds no terrain to act on.
feature-altered = { $ability }: { $place } now gives +{ $defence } Defence, and holds { $capacity } { $capacity ->
        [one] company
       *[other] companies
    }.
hides = { $piece } { AGREE($piece, "hides", "hide") } in { $place }.
emerges = { $piece } { AGREE($piece, "springs", "spring") } an ambush from { $place }.
emerges-typed = { $piece } { AGREE($piece, "springs", "spring") } its ambush from { $place }{ $to ->
        [none] {""}
       *[other] , at { $to }
    }.
never-emerged = { $piece } never came out of hiding, and { AGREE($piece, "counts", "count") } as destroyed.
tries-double = { $piece } { AGREE($piece, "tries", "try") } to go on at the double, and so will not shoot this round.
double-passes = { $piece } { AGREE($piece, "goes", "go") } on at the double.
double-fails = { $piece } { AGREE($piece, "goes", "go") } no farther.
no-double = { $why }
dashes = { $piece } { AGREE($piece, "dashes", "dash") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″
    }{ $pieces ->
        [none] {""}
       *[other] {" "}over { $pieces }
    }.
dashes-typed = { $piece } { AGREE($piece, "dashes", "dash") }{ $distance ->
        [none] {""}
       *[other] {" "}{ $distance }″, to { $to }
    }{ $pieces ->
        [none] {""}
       *[other] , over { $pieces }
    }.
cannot-dash = { $piece } cannot move now, so there is no dash.
takes-aim = { $piece } { AGREE($piece, "takes", "take") } aim at { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}with { $weapon }
    }.
holds-fire = { $why } So { $piece } { AGREE($piece, "does", "do") } not shoot.
volley-of-shots = { $piece } { AGREE($piece, "shoots", "shoot") } at { $target }: { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    } from { companies-count } with sight{ volley-bonuses } = { dice-count }.
skill-changed = { $piece }: { SIGNED($by) } for skill in each company, because of { $ability }.
not-driven-back = { $piece } { AGREE($piece, "is", "are") } not driven back.
gives-ground = { $piece } { AGREE($piece, "falls", "fall") } back { $inches }″, { $other ->
        [none] straight to the rear
       *[other] straight away from { $other }
    }{ $stopped ->
        [yes] , but { AGREE($piece, "is", "are") } stopped after { $distance }″
       *[no] {""}
    }.

## Refusals

action-banned = { $piece } cannot { $action ->
        [move] move
        [double] go on at the double
       *[shoot] take that shot
    }, because of { $ability }.
double-unpublished = Only the published rules have a move at the double, and this game follows the source.
double-not-now = { $piece } may go on at the double only directly after a move.
double-needs-hero = { $piece } { AGREE($piece, "needs", "need") } a hero to go on at the double.
doubled-already = { $piece } may try no more moves at the double this round.
double-foe-near = { $piece } cannot go on at the double with { $other } within { $reach }″.
doubled-no-shot = { $piece } tried to move at the double, and cannot shoot this round.
moved-too-far = { $reach ->
        [0] { $piece } { AGREE($piece, "has", "have") } moved, and { AGREE($piece, "its", "their") } weapon is too slow to shoot after that.
       *[other] { $piece } { AGREE($piece, "has", "have") } moved { $distance ->
            [none] too far
           *[other] { $distance }″
        }, and may shoot only after { $reach }″ or less.
    }
out-of-shot = { $target } { AGREE($target, "is", "are") } { $distance ->
        [none] out of range
       *[other] { $distance }″ away
    }, and { $piece } { AGREE($piece, "shoots", "shoot") } { $reach }″.
too-near = { $target } { AGREE($target, "is", "are") } too near: { $piece } cannot shoot at anything within { $reach }″.
not-exposed = { $target } can be shot at only from within { $reach }″{ $distance ->
        [none] {""}
       *[other] , and { AGREE($target, "is", "are") } { $distance }″ away
    }.
artillery-no-charge = Artillery never charges, so { $piece } cannot.
not-to-hide = { $piece } { AGREE($piece, "is", "are") } not a formation that { $side } has yet to deploy.
not-defensible = Terrain { $number } is not defensible. These are: { $places }.
no-ambusher = { $piece } { AGREE($piece, "has", "have") } no ability to lay an ambush in { $place }.
too-many-to-hide = { $piece } { AGREE($piece, "is", "are") } too large for { $place }, which holds { $capacity ->
        [one] 1 company
       *[other] { $capacity } companies
    }.
ambush-taken = { $other } { AGREE($other, "is", "are") } already hidden in { $place }.
not-hidden = { $piece } { AGREE($piece, "is", "are") } not a formation of { $side } in ambush.
ambush-too-soon = { $piece } cannot come out of hiding before round { $round }.
outside-hiding = The centre of { $piece } must be inside { $place }.
only-a-dash = Only { $piece } may move now, with no change of frontage.
dash-too-short = { $piece } would go { $distance }″, and must go at least { $least }″.

## Faults in files

weapon-needs-id = two weapons are called “{ $id }”: give each its own “id”
least-beyond-range = “least” must be less than the weapon’s range of { $range }″

## Help

help-first = Give the initiative to a side, when an ability lets you choose.
help-hide = Before deploying, hide ambushers in defensible terrain.
help-hide-typed = Before deploying, hide ambushers in the defensible terrain with that number.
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
