## What is asked

ask-lead = { $piece } picks the weapon to lead with: { WORD($first) } (Initiative { $first_score }) or { WORD($second) } (Initiative { $second_score }).
ask-attack = { $compulsory ->
        [yes] { $piece } is first, and must attack ({ $words }).
       *[no] { $piece } may attack ({ $words }), or pass.
    }
ask-attack-unable = { $piece } has only a dodge left, and must pass.
ask-defence = { $piece } must defend against { $other } ({ WORD($weapon) }, Attack { $score }): { $choices }.
choice-parry = Parry { $score } ({ WORD($weapon) })
choice-dodge = Dodge { $score }

## The log

leads = { $piece } leads with the { WORD($weapon) }.
ranks = { $place }. { $piece }: Initiative { $score } ({ WORD($weapon) }).
left-overs-begin = Those with actions left now play them.
attacks = { $piece } attacks { $target } with the { WORD($weapon) }.
attacks-freely = { $piece } makes a free attack on { $target } with the { WORD($weapon) }.
holds-back = { $piece } holds back.
undefended = { $piece } has no action left to defend with: the blow lands.
parries = { $piece } tries to parry with the { WORD($weapon) }.
dodges = { $piece } tries to dodge{ $weapon ->
        [fist] {""}
        [dodge] {""}
       *[other] , giving up the action of the { WORD($weapon) }
    }.
fist-parried = { $piece } parries with the { WORD($weapon) }, which always stops a fist.
contest = Attack { $attack } + { $attack_roll } = { $attack_total } against { $way ->
        [parry] Parry
       *[dodge] Dodge
    } { $defence } + { $defence_roll } = { $defence_total }: { $lands ->
        [yes] the blow lands
       *[no] the blow fails
    }.
damage = Damage { $score } + { $roll } − armour { $armour } = { $total }.
damage-raised = Damage { $score } + { $roll } − armour { $armour } = { $total }, raised to { $wounds }.

## Refusals

first-must-attack = { $piece } has the highest Initiative, and must attack.
target-not-a-foe = { $piece } can only attack a fighter of another side, which { $target } is not.
target-out = { $target } is not in the fight.
no-such-weapon = { $piece } has no weapon called “{ $word }”. Choose from: { $known }.
no-free-hand = { $piece } has no free hand.
hand-spent = { $piece } has already used the { WORD($weapon) } this round: each hand acts once.
attack-with-lead = When its first action is an attack, { $piece } must use its lead weapon, the { WORD($weapon) }.
parry-needs-weapon = { $piece } needs a weapon to parry: a free hand can only dodge or punch.
lone-weapon = With a single weapon, { $piece } dodges only with its other action: the { WORD($weapon) } can only attack or parry.

weapon-id-taken = a weapon cannot be called “{ $id }”: its id must differ from the other weapon’s, and from “fist” and “dodge”
three-hands = “{ $id }” takes both hands, so it must be the fighter’s only weapon
not-in-a-duel = a duel has no table, and no use for `{ $field }`

## Help

help-lead = Pick the weapon whose Initiative counts this round.
help-attack = Attack a foe, with a weapon or the fist.
help-parry = Stop the blow with a weapon that has not acted this round.
help-dodge = Avoid the blow. With two weapons, name the one that gives up its action.
help-pass = Keep your hands for defence, or end your go.

## Words

word-duel = Duel
word-lead = lead
word-attack = attack
word-parry = parry
word-dodge = dodge
word-pass = pass
word-damage = damage
word-initiative = initiative
word-attacks = attacks
word-left-overs = left-over actions
word-armour = armour
word-perception = perception
word-toughness = toughness
word-dexterity = dexterity
word-agility = agility
word-level = level
word-weapon = weapon
word-modifier = mod.
word-offset = base
word-effects = effects
word-score = score
word-stunned = stunned
word-half-life = at half life
word-round = at the start of each round
word-wounds = when it wounds
word-wounded = when wounded
word-kills = when it fells a foe
word-green = Green

## Weapons whose ids read in either language

word-fist = fist
word-axe = axe
word-club = club
word-cutlass = cutlass
word-dagger = dagger
word-hammer = hammer
word-knife = knife
word-mace = mace
word-maul = maul
word-rapier = rapier
word-sabre = sabre
word-shield = shield
word-spear = spear
word-staff = staff
word-sword = sword

## The army editor’s forms

field-brawl = brawl
field-weapons = weapons
field-weapon-id = name
field-skill = skill
field-speciality = speciality
field-two-handed = two-handed
word-blunt = blunt
word-piercing = piercing
word-slashing = slashing

field-options-contest-dice = dice in a contest
field-options-damage-dice = dice added to Damage
field-options-least-damage = fewest wounds from a blow
word-order = order of play
