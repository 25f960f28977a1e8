## Buttons

do-activate = Activate { $piece }
do-pass = Pass
do-end = Done
do-pick = Choose { $piece }
do-choose = Choose option { $option }
do-use = Use { $power } ({ $piece }){ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }
do-card = Play { $card }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }
do-drew = I drew { $card }
do-by-hand = Apply { $ability } by hand
do-answer = { $answer }
do-roll = { $faces ->
        [none] { $total ->
            [none] Roll the dice
           *[other] Give the result: { $total }
        }
       *[other] Give the faces: { $faces }
    }
do-auto-pass = { $setting ->
        [on] Skip optional reactions
       *[off] Offer optional reactions again
    }

## Corrections. Each also ends a sentence: “Red asks to set the wounds…”

do-override-wounds = Set the wounds of { $piece } to { $wounds }
do-override-place = { $at ->
        [none] Correct the position of { $piece }
       *[yes] Put { $piece } on another spot
    }
do-override-state = { $rounds ->
        [0] Take the state “{ $state }” from { $piece }
        [none] Give { $piece } the state “{ $state }”
       *[other] Give { $piece } the state “{ $state }” for { $rounds } rounds
    }
do-override-side = Set { $side }’s { $counter } to { $value }
do-override-action = Grant { $piece } a free action{ $action ->
        [none] {""}
       *[other] {" "}({ $action })
    }
do-override-effect = Apply an effect to { $piece }: { $effect }{ $amount ->
        [none] {""}
       *[other] {" "}({ $amount })
    }
do-override-cards = Have { $side } { $move ->
        [draw] draw { so-many-cards }
        [discard] discard { so-many-cards }
        [recover] take { so-many-cards } back from the discards
       *[search] take { so-many-cards } from the deck
    }
so-many-cards = { $amount ->
        [none] a card
       *[other] { $amount } cards
    }
do-override-roll = Change the roll to { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }{ $need ->
        [none] {""}
       *[other] {" "}needing { $need }+
    }
do-override-allow = Allow “{ $command }”
do-override-instead = Skip what would follow “{ $trigger }”
do-override-reminder = { $setting ->
        [off] Give { $ability } back to the referee
       *[on] Leave { $ability } to the players
    }
do-override-add = Add a piece to { $side }’s side
do-override-remove = Take { $piece } out of the game

## Menus and forms

menu-card = Play
menu-drew = Card drawn
menu-by-hand = Apply by hand
menu-auto-pass = Skip optional reactions
menu-override-wounds = Set wounds
menu-override-wounds-wounds = wounds taken
menu-override-place = Move a piece, or bring it back
menu-override-state = Give or take away a state
menu-override-side = Set points or a counter
menu-override-action = Grant a free action
menu-override-effect = Apply an effect
menu-override-cards = Draw, discard or take cards
menu-override-cards-move = what to do
menu-override-roll = Change the roll
menu-override-allow = Allow a refused order
menu-override-instead = Skip what follows
menu-override-instead-trigger = moment
menu-override-reminder = Leave a rule to the players
menu-override-reminder-ability = rule or card
menu-override-reminder-setting = applied by
menu-override-reminder-on = the players
menu-override-reminder-off = the referee
menu-override-add = Add a piece
menu-override-remove = Remove a piece
