## Might and heroic actions

phrase-counter-might = { $count ->
        [one] Might point
       *[other] Might points
    }
phrase-counter-epic = { phrase-counter-might } as an epic action
phrase-number-might-spent = the Might that { $who } has spent
phrase-modify-free-might = may spend { $by } { $sense ->
        [less] less Might
       *[more] Might
    } each round without touching its store
phrase-modify-free-epic = may spend { $by } { $sense ->
        [less] less Might
       *[more] Might
    } each round on epic actions without touching its store
phrase-modify-might-cost = pays { $by } { $sense ->
        [less] less
       *[more] more
    } Might to call a heroic action or resist a spell
phrase-modify-command = has { $signed }″ to the range at which it may call heroic actions for other formations
phrase-set-command = may call heroic actions for friendly formations { $how ->
        [most] no farther than
       *[other] within
    } { $value }″
phrase-when-calls = when { $who } calls an action
phrase-when-spends-might = when { $who } spends a point of Might
phrase-when-calls-heroic = when { $who } calls a heroic action
phrase-when-calls-heroic-move = when { $who } calls a heroic move
phrase-when-calls-heroic-shot = when { $who } calls a heroic shot
phrase-when-calls-heroic-charge = when { $who } calls a heroic charge
phrase-when-calls-heroic-fight = when { $who } calls a heroic fight
phrase-when-calls-epic = when { $who } calls an epic action
phrase-instead-spends-might = the Might is lost, and buys nothing
phrase-during-heroic = for a heroic action
phrase-during-heroic-move = for a heroic move
phrase-during-heroic-shot = for a heroic shot
phrase-during-heroic-charge = for a heroic charge
phrase-during-heroic-fight = for a heroic fight
phrase-during-epic = for an epic action
phrase-during-resisting = to resist a spell
phrase-effect-surcharge = must spend { $amount } more Might, or gets nothing for it
phrase-effect-heroic = makes the same heroic action directly afterwards, for free
phrase-use-move = during its side’s move
phrase-use-shoot = during its side’s shooting

## Heroes and phases

phrase-this-hero = this hero
phrase-this-company = this hero’s company
phrase-party-command = the friend that it calls for
phrase-party-no-joining = the hero who would join it
phrase-if-hero = is a hero
phrase-if-not-hero = is not a hero
phrase-if-with-owner = is in the same formation
phrase-if-not-with-owner = is in another formation
phrase-if-joined = is a hero inside a formation
phrase-if-not-joined = is not inside a formation
phrase-if-may-be-challenged = is a hero that it could challenge
phrase-if-not-may-be-challenged = is no hero that it could challenge
phrase-during-initiative-phase = in the initiative phase
phrase-during-move-phase = in the move phase
phrase-during-shoot-phase = in the shoot phase
phrase-during-charge-phase = in the charge phase
phrase-during-melee-phase = in the melee phase
phrase-when-phase-initiative-phase = as the initiative phase begins
phrase-when-phase-move-phase = as the move phase begins
phrase-when-phase-shoot-phase = as the shoot phase begins
phrase-when-phase-charge-phase = as the charge phase begins
phrase-when-phase-melee-phase = as the melee phase begins
phrase-when-phase-ends-initiative-phase = as the initiative phase ends
phrase-when-phase-ends-move-phase = as the move phase ends
phrase-when-phase-ends-shoot-phase = as the shoot phase ends
phrase-when-phase-ends-charge-phase = as the charge phase ends
phrase-when-phase-ends-melee-phase = as the melee phase ends
phrase-forbid-joining = cannot be joined
phrase-effect-join = takes the hero in
phrase-modify-initiative = gives its side { $signed } to the initiative roll
phrase-reroll-initiative = lets its side reroll the initiative die

## Duels

phrase-during-duelling = in a duel
phrase-modify-duel = has { $signed } to its score in a duel
phrase-modify-duel-dice = rolls { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] die
       *[other] dice
    } in a duel, keeping the best
phrase-set-duel-dice = rolls { $how ->
        [most] at most { $value }
       *[other] { $value }
    } dice in a duel, keeping the best
phrase-forbid-duel = takes no part in duels
phrase-when-challenged = when { $who } is challenged to a duel
phrase-other-challenged = the challenger
phrase-when-wins-duel = when { $who } wins a duel
phrase-other-wins-duel = the loser
phrase-instead-wins-duel = no dice are rolled for the duel’s blows
phrase-when-duel-ends = after { $who } has fought a duel
phrase-other-duel-ends = its rival
phrase-effect-duel = is challenged to a duel
phrase-effect-stand-in = takes up the challenge instead

## Magic

phrase-use-spell = as a spell of difficulty { $difficulty }+
phrase-during-storm = for a spell of Storm
phrase-during-hearth = for a spell of Hearth
phrase-during-gloom = for a spell of Gloom
phrase-during-command = for a spell of Command
phrase-during-darkness = for a spell of Darkness
phrase-during-dismay = for a spell of Dismay
phrase-during-ruin = for a spell of Ruin
phrase-during-wilderness = for a spell of Wilderness
phrase-modify-spell = has { $signed } to its casting and Focus rolls
phrase-modify-spell-strength = has { $signed } to the Strength of its spells
phrase-reroll-focus = rerolls its failed casting and Focus rolls
phrase-when-casts = when { $who } casts a spell
phrase-other-casts = the spell’s target
phrase-instead-casts = the spell has no effect
phrase-when-is-bewitched = when { $who } is the target of an enemy’s spell
phrase-other-is-bewitched = the caster
phrase-instead-is-bewitched = the spell has no effect
