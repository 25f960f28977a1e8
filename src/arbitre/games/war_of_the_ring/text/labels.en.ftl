do-first = Give the initiative to { $side }
do-hide = Hide { $piece } in terrain { $terrain }
do-move = { $frontage ->
        [none] { $to ->
            [yes] Move
           *[none] { $facing ->
                [yes] Turn
               *[none] Move
            }
        } { $piece }
       *[other] { $to ->
            [yes] Move
           *[none] Form up
        } { $piece }, { $frontage } wide
    }
do-double = Go on at the double with { $piece }
do-emerge = Spring the ambush of { $piece }
do-shoot = { $piece }: shoot { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-charge = { $piece }: charge { $target }
do-reroll = Reroll
do-fight = Roll the fight of { $piece }
do-cast = { $hero }: cast { $spell }{ $target ->
        [none] {""}
       *[other] {" "}on { $target }
    }
do-join = { $hero }: join { $formation }
do-leave = { $hero }: leave the formation
do-heroic = { $hero }: call a heroic action{ $formation ->
        [none] {""}
       *[other] {" "}for { $formation }
    }
do-duel = { $hero }: challenge { $rival }
do-resist = { $hero }: resist the spell
do-might = Spend Might: { SIGNED($points) } to the roll

label-heroic = { $piece }: call { heroic-kind }{ $other ->
        [none] {""}
       *[other] {" "}for { $other }
    }
label-hide = Hide { $piece } in { $place }
label-feature = Choose { $place }
label-might = Spend { might-points }, to make it { $result }
label-surcharge = Spend { $points } more Might
label-give-up = Give it up

menu-first = Give the initiative
menu-reroll = Reroll
menu-move = Move
menu-shoot = Shoot
menu-charge = Charge
menu-fight = Fight
menu-might = Spend Might
