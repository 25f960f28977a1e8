## The round and the board

phrase-when-round-begins = as a round begins
phrase-when-turn-ends = when { $who } ends its turn
phrase-when-claimed = after { $who } has claimed a zone and had its effect
phrase-during-zone-crown = if the zone is Crown
phrase-during-zone-wealth = if the zone is Wealth
phrase-during-zone-tactics = if the zone is Tactics
phrase-during-zone-combat = if the zone is Combat
phrase-during-zone-manoeuvre = if the zone is Manoeuvre
phrase-whether-you-hold-crown = { $negated ->
        [yes] you do not control the Crown zone
       *[no] you control the Crown zone
    }
phrase-whether-you-hold-wealth = { $negated ->
        [yes] you do not control the Wealth zone
       *[no] you control the Wealth zone
    }
phrase-whether-you-hold-tactics = { $negated ->
        [yes] you do not control the Tactics zone
       *[no] you control the Tactics zone
    }
phrase-whether-you-hold-combat = { $negated ->
        [yes] you do not control the Combat zone
       *[no] you control the Combat zone
    }
phrase-whether-you-hold-manoeuvre = { $negated ->
        [yes] you do not control the Manoeuvre zone
       *[no] you control the Manoeuvre zone
    }
phrase-whether-enemy-holds-crown = { $negated ->
        [yes] your opponent does not control the Crown zone
       *[no] your opponent controls the Crown zone
    }
phrase-whether-enemy-holds-wealth = { $negated ->
        [yes] your opponent does not control the Wealth zone
       *[no] your opponent controls the Wealth zone
    }
phrase-whether-enemy-holds-tactics = { $negated ->
        [yes] your opponent does not control the Tactics zone
       *[no] your opponent controls the Tactics zone
    }
phrase-whether-enemy-holds-combat = { $negated ->
        [yes] your opponent does not control the Combat zone
       *[no] your opponent controls the Combat zone
    }
phrase-whether-enemy-holds-manoeuvre = { $negated ->
        [yes] your opponent does not control the Manoeuvre zone
       *[no] your opponent controls the Manoeuvre zone
    }
phrase-modify-control-crown = counts for its side as controlling the Crown zone
phrase-modify-control-wealth = counts for its side as controlling the Wealth zone
phrase-modify-control-tactics = counts for its side as controlling the Tactics zone
phrase-modify-control-combat = counts for its side as controlling the Combat zone
phrase-modify-control-manoeuvre = counts for its side as controlling the Manoeuvre zone
phrase-whether-first-player = { $negated ->
        [yes] you are not the first player
       *[no] you are the first player
    }
phrase-if-non-combat = is a non-combat unit
phrase-if-not-non-combat = is a combat unit
phrase-if-on-crown = is on the Crown zone
phrase-if-not-on-crown = is not on the Crown zone
phrase-if-on-wealth = is on the Wealth zone
phrase-if-not-on-wealth = is not on the Wealth zone
phrase-if-on-tactics = is on the Tactics zone
phrase-if-not-on-tactics = is not on the Tactics zone
phrase-if-on-combat = is on the Combat zone
phrase-if-not-on-combat = is not on the Combat zone
phrase-if-on-manoeuvre = is on the Manoeuvre zone
phrase-if-not-on-manoeuvre = is not on the Manoeuvre zone
phrase-whether-more-zones = { $negated ->
        [yes] you do not control more zones than your opponent
       *[no] you control more zones than your opponent
    }
phrase-whether-more-points = { $negated ->
        [yes] you do not have more victory points than your opponent
       *[no] you have more victory points than your opponent
    }
phrase-whether-fewer-zones = { $negated ->
        [yes] you do not control fewer zones than your opponent
       *[no] you control fewer zones than your opponent
    }
phrase-whether-fewer-points = { $negated ->
        [yes] you do not have fewer victory points than your opponent
       *[no] you have fewer victory points than your opponent
    }
phrase-if-on-board = is on the tactics board
phrase-if-not-on-board = is not on the tactics board
phrase-number-round = the number of the round
phrase-number-zones = the number of zones that you control
phrase-effect-first-player = you are the first player in the next round
phrase-effect-points = you score { $amount } victory { $amount ->
        [one] point
       *[other] points
    }
phrase-effect-enemy-points = your opponent scores { $amount } victory { $amount ->
        [one] point
       *[other] points
    }

## Targets and cancelling

phrase-when-plays-card = when { $who } plays a card
phrase-when-uses-order = when { $who } uses an order
phrase-when-targeted = when { $who } is targeted
phrase-other-targeted = the unit that targets it
phrase-instead-plays-card = that card is cancelled
phrase-instead-uses-order = that order is cancelled
phrase-instead-targeted = that effect is cancelled
phrase-during-by-card = by a card
phrase-during-by-order = by an order
phrase-during-by-ability = by an ability
phrase-during-by-adviser = by a non-combat unit
phrase-during-by-zone = by a zone
phrase-during-by-influence = by an influence
phrase-during-by-enemy = from the opposing side
phrase-if-friendly = is on your side
phrase-if-not-friendly = is not on your side
phrase-suppress-order = cannot use orders
phrase-forbid-friendly-cards = cannot be the target of its own side’s cards
phrase-forbid-friendly-orders = cannot be the target of its own side’s orders
phrase-forbid-friendly-advisers = cannot be the target of its own side’s non-combat units
phrase-forbid-friendly-zones = cannot be the target of its own side’s zones
phrase-forbid-friendly-abilities = cannot be the target of its own side’s abilities
phrase-forbid-enemy-cards = cannot be the target of the opposing side’s cards
phrase-forbid-enemy-orders = cannot be the target of the opposing side’s orders
phrase-forbid-enemy-advisers = cannot be the target of the opposing side’s non-combat units
phrase-forbid-enemy-zones = cannot be the target of the opposing side’s zones
phrase-forbid-enemy-abilities = cannot be the target of the opposing side’s abilities
phrase-forbid-friendly-influence = cannot be influenced by its own side
phrase-forbid-enemy-influence = cannot be influenced by the opposing side

## Cards and tokens

phrase-modify-hand-size = gives its side a hand of { $by } { $sense ->
        [less] fewer
       *[more] more
    } { $by ->
        [one] card
       *[other] cards
    }
phrase-number-hand = the number of cards in your hand
phrase-number-condition-tokens = the number of condition tokens on { $who }
phrase-number-tokens = the number of tokens on this card
phrase-counter-tokens = { $count ->
        [one] token
       *[other] tokens
    }
phrase-counter-faith = Faith { $count ->
        [one] token
       *[other] tokens
    }
phrase-counter-pillage = Pillage { $count ->
        [one] token
       *[other] tokens
    }
phrase-effect-token = takes { $amount } condition { $amount ->
        [one] token
       *[other] tokens
    } of your choice
phrase-when-gains-token = when { $who } gains a condition token
phrase-during-token-weakened = for a Weakened token
phrase-during-token-vulnerable = for a Vulnerable token
phrase-during-token-panicked = for a Panicked token
phrase-effect-remove-token = loses a condition token of your choice
phrase-effect-swap-token = has a condition token replaced by another, as you choose
phrase-effect-refresh = may use one of its orders again this round
phrase-effect-enemy-draws = your opponent draws { $amount } { $amount ->
        [one] card
       *[other] cards
    }
phrase-effect-enemy-discards = your opponent discards { $amount } { $amount ->
        [one] card
       *[other] cards
    } of their choice
