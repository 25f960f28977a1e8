do-manoeuvre = { $distance ->
        [none] { $first ->
            [yes] Manœuvrer sur place
           *[none] Manœuvrer
        }
        [0] Manœuvrer sur place
       *[other] Manœuvrer de { $distance }″
    }
do-march = Marcher{ how-far }
do-charge = Charger { $target }{ $half ->
        [left] , en s’alignant à moitié sur la gauche
        [right] , en s’alignant à moitié sur la droite
       *[none] {""}
    }{ with-weapon }
do-attack = { $shift ->
        [yes] Se décaler, puis attaquer
       *[none] Attaquer
    } { $target }{ with-weapon }
with-weapon = { $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-retreat = Se replier{ how-far }{ $way ->
        [forwards] {" "}vers l’avant
        [left] {" "}vers la gauche
        [right] {" "}vers la droite
       *[none] {""}
    }
do-shift = Se décaler
do-pivot = Pivoter
do-claim = Occuper { $zone ->
        [crown] { menu-claim-crown }
        [wealth] { menu-claim-wealth }
        [tactics] { menu-claim-tactics }
        [combat] { menu-claim-combat }
       *[manoeuvre] { menu-claim-manoeuvre }
    }{ $idle ->
        [yes] , sans son effet
       *[none] { zone-aimed }
    }
do-token = Le pion « { WORD($token) } »
do-spend = Dépenser le pion « { WORD($token) } »
do-discard = Défausser { $card }

menu-claim-crown = la Couronne
menu-claim-wealth = la Richesse
menu-claim-tactics = la Tactique
menu-claim-combat = le Combat
menu-claim-manoeuvre = la Manœuvre
menu-claim-idle = sans son effet
menu-manoeuvre = Manœuvrer
menu-march = Marcher
menu-charge = Charger
menu-attack = Attaquer
menu-retreat = Se replier
menu-shift = Se décaler
menu-pivot = Pivoter
