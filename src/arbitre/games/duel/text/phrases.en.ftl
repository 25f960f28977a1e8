piece-noun = fighter
piece-nouns = fighters
piece-gender = none
sentence-per-round = per round
sentence-for-rounds = { $rounds ->
        [one] until the end of the round
       *[other] for { $rounds } rounds
    }

## Powers and triggers

phrase-use-action = as an action of { $whom }
phrase-use-free = while { $who } has its go
phrase-when-round = as { $who } begins a round
phrase-when-activation = as { $who } begins its go
phrase-when-attacks = when { $who } attacks
phrase-when-attacked = when { $who } is attacked
phrase-when-misses = when { $who } misses
phrase-when-parries = when { $who } parries an attack
phrase-when-dodges = when { $who } dodges an attack
phrase-when-wounds = when { $who } wounds a foe
phrase-when-wounded = when { $who } is wounded and still stands
phrase-when-kills = when { $who } fells a foe
phrase-when-falls = when { $who } is felled by a blow
phrase-when-flees = when { $who } turns to flee
phrase-when-round-ends = as { $who } ends a round
phrase-other-attacks = its target
phrase-other-misses = its target
phrase-other-wounds = that foe
phrase-other-attacked = the attacker
phrase-other-parries = the attacker
phrase-other-dodges = the attacker
phrase-other-wounded = the attacker
phrase-other-falls = the attacker
phrase-instead-attacks = the attack comes to nothing
phrase-instead-attacked = the attack comes to nothing

## Conditions

phrase-during-melee = in melee
phrase-during-ranged = on a shot
phrase-during-blunt = on a blunt blow
phrase-during-piercing = on a piercing blow
phrase-during-slashing = on a slashing blow
phrase-during-critical = on a critical hit
phrase-while-attacking = when { $who } attacks
phrase-while-defending = when { $who } is attacked
phrase-if-attacking = is attacking
phrase-if-not-attacking = is not attacking
phrase-if-defending = is being attacked
phrase-if-not-defending = is not being attacked
phrase-if-hurt = is hurt
phrase-if-not-hurt = is unhurt
phrase-if-half-life = has lost half its life
phrase-if-not-half-life = has over half its life left

## Figures and numbers

phrase-modify-critical-range = needs { $by } { $sense ->
        [less] more
       *[more] less
    } for a critical hit
phrase-number-life = the full life of { $who }
phrase-number-life-left = the life that { $who } has left
phrase-number-hands = the number of actions that { $who } has left
phrase-number-dealt = the number of those wounds
phrase-counter-mana = mana

## Effects

phrase-reroll-attack = rerolls a failed attack
phrase-reroll-parry = rerolls a failed parry
phrase-reroll-dodge = rerolls a failed dodge
phrase-reroll-test = rerolls a failed test
phrase-forbid-attack = cannot attack
phrase-forbid-parry = cannot parry
phrase-forbid-dodge = cannot dodge
phrase-forbid-powers = cannot use powers
phrase-forbid-flee = cannot flee
phrase-waive-fist-parried = rolls its punches against a parry
phrase-waive-criticals = takes no critical hits
phrase-waive-wound-penalties = ignores wound penalties
phrase-waive-lead = may open with either hand
phrase-waive-pressed = shoots with no penalty when pressed
phrase-waive-parting-blow = flees with no parting blow
phrase-state-stunned = stunned
phrase-action-attack = may make a free attack
phrase-test-perception = tests perception
phrase-test-toughness = tests toughness
phrase-test-dexterity = tests dexterity
phrase-test-agility = tests agility
phrase-until-blow = for this blow
phrase-until-go = until the end of the go
