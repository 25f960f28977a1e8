do-manoeuvre = { $distance ->
        [none] { $first ->
            [yes] Manoeuvre on the spot
           *[none] Manoeuvre
        }
        [0] Manoeuvre on the spot
       *[other] Manoeuvre { $distance }″
    }
do-march = March{ how-far }
do-charge = Charge { $target }{ $half ->
        [left] , aligning by half on the left
        [right] , aligning by half on the right
       *[none] {""}
    }{ with-weapon }
do-attack = { $shift ->
        [yes] Shift, then attack
       *[none] Attack
    } { $target }{ with-weapon }
with-weapon = { $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-retreat = Retreat{ how-far }{ $way ->
        [forwards] {" "}forwards
        [left] {" "}to the left
        [right] {" "}to the right
       *[none] {""}
    }
do-shift = Shift
do-pivot = Pivot
do-claim = Claim { $zone ->
        [crown] { menu-claim-crown }
        [wealth] { menu-claim-wealth }
        [tactics] { menu-claim-tactics }
        [combat] { menu-claim-combat }
       *[manoeuvre] { menu-claim-manoeuvre }
    }{ $idle ->
        [yes] , without its effect
       *[none] { zone-aimed }
    }
do-token = The token “{ WORD($token) }”
do-spend = Spend the token “{ WORD($token) }”
do-discard = Discard { $card }

menu-claim-crown = the Crown
menu-claim-wealth = Wealth
menu-claim-tactics = Tactics
menu-claim-combat = Combat
menu-claim-manoeuvre = Manoeuvre
menu-claim-idle = without its effect
menu-manoeuvre = Manoeuvre
menu-march = March
menu-charge = Charge
menu-attack = Attack
menu-retreat = Retreat
menu-shift = Shift
menu-pivot = Pivot
