## Triggers

phrase-when-acts = when { $who } declares an action
phrase-when-acts-action-manoeuvre = when { $who } is about to manoeuvre
phrase-when-acts-action-march = when { $who } is about to march
phrase-when-acts-action-charge = when { $who } is about to charge
phrase-when-acts-action-attack = when { $who } takes the attack action
phrase-when-acts-action-retreat = when { $who } is about to retreat
phrase-when-acted = after { $who } completes an action
phrase-when-acted-action-manoeuvre = after { $who } manoeuvres
phrase-when-acted-action-march = after { $who } marches
phrase-when-acted-action-retreat = after { $who } retreats
phrase-when-charge-declared = when a charge is declared on { $whom }
phrase-when-charge-rolled = after { $who } rolls its charge dice
phrase-when-charge-fails = when a charge by { $whom } falls short
phrase-when-disorderly = when { $who } makes a disorderly charge
phrase-when-retreat-rolled = after { $who } rolls its retreat die
phrase-when-disengages = when { $who } retreats from an enemy

phrase-other-acts = the target of that action
phrase-other-acted = the target of that action
phrase-other-charge-declared = the charging unit
phrase-other-charge-rolled = the charged unit
phrase-other-charge-fails = the target of that charge
phrase-other-disorderly = the charged unit
phrase-other-disengages = that enemy

phrase-instead-acts = that action does not take place
phrase-instead-charges = no attack follows that charge

## Conditions

phrase-during-front = from the front
phrase-during-action-manoeuvre = for a manoeuvre
phrase-during-action-march = for a march
phrase-during-action-charge = for a charge
phrase-during-action-attack = for an attack
phrase-during-action-retreat = for a retreat
phrase-during-own-action = as the action of its activation

phrase-if-own-turn = is on the side whose turn it is
phrase-if-not-own-turn = is not on the side whose turn it is
phrase-if-has-charged = has charged this turn
phrase-if-not-has-charged = has not charged this turn
phrase-if-moved = has moved this turn
phrase-if-not-moved = has not moved this turn
phrase-if-monster = is a monster
phrase-if-not-monster = is not a monster
phrase-if-began-engaged = began the turn engaged with the opposing unit
phrase-if-not-began-engaged = did not begin the turn engaged with the opposing unit
phrase-if-within-short = is within 6″ of the opposing unit
phrase-if-not-within-short = is over 6″ from the opposing unit
phrase-if-within-long = is within 12″ of the opposing unit
phrase-if-not-within-long = is over 12″ from the opposing unit
phrase-if-sees-subject = sees the unit that set this off
phrase-if-not-sees-subject = does not see the unit that set this off
phrase-if-sees-other = sees the opposing unit
phrase-if-not-sees-other = does not see the opposing unit
phrase-if-seen-by-owner = is in sight of this unit
phrase-if-not-seen-by-owner = is out of sight of this unit
phrase-if-clear-shot = has its target in sight and within its usual range
phrase-if-not-clear-shot = has its target out of sight or beyond its usual range
phrase-if-flanked-by-owner = is engaged in the flank or rear by this unit
phrase-if-not-flanked-by-owner = is not engaged in the flank or rear by this unit
phrase-if-could-charge = could charge an enemy
phrase-if-not-could-charge = could charge no enemy
phrase-if-threatens-other = could attack or charge the opposing unit
phrase-if-not-threatens-other = could neither attack nor charge the opposing unit
phrase-if-threatens-owner = could attack or charge this unit
phrase-if-not-threatens-owner = could neither attack nor charge this unit
phrase-if-threatens-picked = could attack or charge the chosen unit
phrase-if-not-threatens-picked = could neither attack nor charge the chosen unit

phrase-number-engaged-ranks = the number of ranks in all the enemies engaged with { $who }
phrase-number-engagers = the number of enemies engaged with { $who }
phrase-number-die = the score of the die

## Lasting effects

phrase-modify-opening-manoeuvre = { $sense ->
        [less] loses its free manoeuvre
       *[more] may manoeuvre for free
    } as its activation begins
phrase-modify-opening-retreat = { $sense ->
        [less] loses its free retreat
       *[more] may retreat for free
    } as its activation begins
phrase-modify-disorder = makes a disorderly charge on { $by } { $sense ->
        [less] fewer
       *[more] more
    } of the die’s lowest scores
phrase-set-disorder = { $value ->
        [0] never makes a disorderly charge
        [6] makes a disorderly charge whatever it rolls
       *[other] { $how ->
            [most] makes no disorderly charge on a roll above { $value }
           *[other] makes a disorderly charge on a roll of { $value } or less
        }
    }
phrase-modify-all-hindering = { $sense ->
        [less] no longer treats
       *[more] treats
    } all terrain as hindering
phrase-modify-always-dangerous = { $sense ->
        [less] no longer counts
       *[more] counts
    } as going through dangerous terrain whenever it moves
phrase-modify-own-edge = may come out of reserve as a round begins, wholly within { $by }″ of its own table edge
phrase-modify-flank-edge = may come out of reserve as a round begins, wholly within { $by }″ of a flank edge

phrase-reroll-charge = may reroll its charge dice
phrase-reroll-retreat = may reroll its retreat die

phrase-forbid-reroll-charge = cannot reroll its charge dice
phrase-forbid-actions = can take no action
phrase-forbid-activation = cannot activate
phrase-forbid-own-activation = activates only when an ability says so
phrase-forbid-targeting = cannot attack or charge that unit
phrase-forbid-enemy-pivot = allows no pivot to the enemies that it retreats from
phrase-forbid-deployment = starts the game in reserve

phrase-waive-straight-march = may pivot before it marches
phrase-waive-charge-dice = counts as rolling 6 on its charge dice
phrase-waive-retreat-dice = counts as rolling 6 on its retreat die
phrase-waive-range = shoots at any distance
phrase-waive-sight = needs no line of sight to its target
phrase-waive-screens = sees its target through units and terrain
phrase-waive-front-arc = sees its target from any part of its tray
phrase-waive-blocks-sight = sees its target through terrain
phrase-waive-dangerous = ignores dangerous terrain
phrase-waive-rough = ignores rough terrain
phrase-waive-hindering = ignores hindering terrain
phrase-waive-fortified = ignores fortified terrain when it charges
phrase-waive-horrific = ignores horrific terrain
phrase-waive-inspiring = gains nothing from inspiring terrain
phrase-waive-cover = ignores its target’s cover
phrase-waive-deployment = may start the game in reserve

phrase-until-action = for that action
phrase-per-action = per action

## Granted actions

phrase-effect-perform = { $must ->
        [none] may
        [no] may
       *[yes] must
    } { $perform }{ $inches ->
        [none] {""}
       *[other] {" "}up to { $inches }″
    } for free{ $against ->
        [none] {""}
       *[other] {" "}(any attack or charge must be on { $against })
    }
phrase-effect-ready = loses its activation token, and so may activate again (once a round at most)
phrase-perform-manoeuvre = manoeuvre
phrase-perform-march = march
phrase-perform-charge = charge
phrase-perform-attack = attack
phrase-perform-retreat = retreat
phrase-perform-melee = attack in melee
phrase-perform-ranged = shoot
phrase-perform-shift = shift
phrase-perform-pivot = pivot
phrase-effect-able = must be able to { $able }{ $against ->
        [none] {""}
       *[other] {" "}(on { $against })
    }, or none of this happens
phrase-able-manoeuvre = { phrase-perform-manoeuvre }
phrase-able-march = { phrase-perform-march }
phrase-able-charge = { phrase-perform-charge }
phrase-able-attack = { phrase-perform-attack }
phrase-able-retreat = { phrase-perform-retreat }
phrase-able-melee = { phrase-perform-melee }
phrase-able-ranged = { phrase-perform-ranged }
phrase-able-shift = { phrase-perform-shift }
phrase-able-pivot = { phrase-perform-pivot }
phrase-against-other = the other party
phrase-against-subject = the unit that the trigger happened to
phrase-against-picked = the chosen unit
phrase-against-nearest = the nearest enemy that it can reach
