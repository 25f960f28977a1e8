piece-noun = formation
piece-nouns = formations
piece-gender = none

## The round

phrase-when-before-deployment = before deployment
phrase-when-battle-begins = as the battle begins
phrase-when-phase = as a phase begins
phrase-when-phase-ends = as a phase ends
phrase-when-initiative = before the roll for the initiative
phrase-instead-initiative = you choose who has the initiative
phrase-until-action = for that action
phrase-until-phase = until the end of the phase
phrase-action-move = may move for free
phrase-action-shoot = may shoot for free
phrase-action-charge = may charge for free

## Moving

phrase-when-crosses = each time { $who } dashes over an enemy
phrase-other-crosses = that enemy
phrase-if-moved = has taken its move this round
phrase-if-not-moved = has not taken its move this round
phrase-if-behind-owner = is behind the one that has this ability
phrase-if-not-behind-owner = is not behind the one that has this ability
phrase-if-owner-behind = has this ability’s owner behind it
phrase-if-not-owner-behind = does not have this ability’s owner behind it
phrase-modify-doubles = has { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] attempt
       *[other] attempts
    } to move at the double
phrase-set-doubles = has { bound }{ $value } { $value ->
        [one] attempt
       *[other] attempts
    } to move at the double
phrase-forbid-move = cannot move
phrase-forbid-double = cannot move at the double
phrase-waive-obstacles = moves through formations and solid terrain
phrase-waive-ground = flies
phrase-effect-dash = dashes straight over anything as its move, { $least ->
        [none] up to
       *[other] from { $least }″ to
    } { $amount }″
phrase-effect-retreat = falls back { $amount }″

## Terrain

phrase-during-woodland = in woodland
phrase-during-mountain = on mountainous ground
phrase-during-building = in a building
phrase-if-holds-woods = occupies a defensible wood
phrase-if-not-holds-woods = occupies no defensible wood
phrase-if-in-chosen-terrain = occupies the same terrain as the chosen formation
phrase-if-not-in-chosen-terrain = does not occupy the same terrain as the chosen formation
phrase-waive-difficult-ground = is not slowed by difficult terrain
phrase-waive-deployment = may begin the battle in ambush
phrase-effect-fortify = you choose a defensible building, which gives { $amount } more Defence for the rest of the game
phrase-effect-undermine = you choose a defensible terrain, which gives { $amount } less Defence and holds { $amount } { $amount ->
        [one] company
       *[other] companies
    } fewer for the rest of the game
phrase-forbid-occupying = cannot occupy defensible terrain
phrase-forbid-fortification = gains no Defence from defensible terrain

## Shooting

phrase-when-shoots = when { $who } shoots
phrase-other-shoots = the target
phrase-instead-shoots = there is no volley
phrase-number-weapon-strength = the weapon’s Strength
phrase-number-accuracy = 1 within half range, and otherwise 0
phrase-during-shooting = when shooting
phrase-while-shooting = when { $who } shoots
phrase-during-shot = against shots
phrase-while-shot = when { $who } is shot at
phrase-if-long-range = is beyond half range
phrase-if-not-long-range = is within half range
phrase-if-armed = has a ranged weapon
phrase-if-not-armed = has no ranged weapon
phrase-modify-range = shoots { $by }″ { $sense ->
        [less] less far
       *[more] farther
    }
phrase-modify-shoot = has its Shoot { $sense ->
        [less] improved
       *[more] worsened
    } by { $by }
phrase-set-shoot = has a Shoot of { $value }+{ $how ->
        [least] {" "}at best
        [most] {" "}or better
       *[exactly] {""}
    }
phrase-modify-exposure = can be shot at from { $by }″ { $sense ->
        [less] less far
       *[more] farther
    }
phrase-set-exposure = can be shot at { $how ->
        [least] from up to
       *[other] only from within
    } { $value }″
phrase-modify-drive-back = drives its target back { $by } D3″ { $sense ->
        [less] less
       *[more] more
    } with a volley that kills
phrase-set-drive-back = drives its target back { bound }{ $value }D3″ with a volley that kills
phrase-modify-drive-die = has { $signed } to the sides of the dice by which its volleys drive back a target that loses companies
phrase-set-drive-die = drives back a target that loses companies by { bound }D{ $value }″ for each
phrase-forbid-shoot = cannot shoot
phrase-forbid-accuracy = gains nothing from its accuracy
phrase-waive-moving-fire = may shoot after a full move
phrase-waive-shot-charge = may charge after shooting
phrase-waive-driven-back = is never driven back by shots
phrase-waive-sight = needs no line of sight
phrase-waive-screens = sees and is seen over other formations
