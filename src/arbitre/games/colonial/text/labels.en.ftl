do-leader = Command with { $piece }
do-command = { $units ->
        [none] Command nobody, and give up the initiative
       *[other] Command { $units }
    }
do-reroll = Reroll the { $face }
do-assign = Share out the dice
do-move = { $to ->
        [yes] Move
       *[none] { $facing ->
            [yes] Turn
           *[none] Move
        }
    } { $piece }
do-square = Form square with { $piece }
do-keep = Keep the initiative
do-fire = { $piece }: fire at { $target }
do-fight = { $piece }: attack { $target }
do-draw = Draw a card of value { $value }
do-wave = Send a wave from the { WORD($edge) }: { $units }

label-assign = Activate { $pieces }

menu-leader = Command with
menu-draw = Draw a card
menu-wave = Send a wave
menu-command = Command
menu-reroll = Reroll
menu-assign = Share out the dice
menu-move = Move
menu-square = Form square
menu-keep = Keep the initiative
menu-fire = Fire
menu-fight = Attack
