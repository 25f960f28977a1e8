do-first = { $side } goes first
do-move = Move
do-walk = Walk
do-run = Run
do-assault = Assault { $target }
do-charge = Charge { $target } (−1 Combat)
do-withdraw = Withdraw, under a free blow
do-flee = Flee at double speed, under a free blow
do-melee = Fight { $target }{ $slide ->
        [yes] , after sliding round
       *[none] {""}
    }
do-aim = { $path ->
        [none] Shoot
       *[yes] Move, then shoot
    } { $target }{ then-move }
do-concentrate = { $path ->
        [none] Concentrate
       *[yes] Move, then concentrate
    }: { $power }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }{ then-move }
then-move = { $mobile ->
        [yes] , then move
       *[none] {""}
    }
do-focus = Focus: { $power }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }
do-wait = { $manner ->
        [active] Wait, and riposte
        [passive] Wait, without riposting
       *[none] Wait
    }
do-strike = Attack with { $piece }
do-target = Attack { $piece }
do-resolve = Next: { $effect } ({ $piece })
do-vae-soli = Vae soli: activate another fighter at once
do-vae-victis = Vae victis: +{ $points }

label-vae-soli = { do-vae-soli }, for { $cost } Command
label-vae-victis = { do-vae-victis } { WORD($figure) }, for { $cost } Command

menu-first = Who goes first
menu-wait-active = with a riposte
menu-wait-passive = with no riposte
