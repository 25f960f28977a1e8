do-lead = Lead with the { $weapon }
do-attack = Attack { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}with the { $weapon }
    }
do-shoot = Shoot at { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}with the { $weapon }
    }
do-reload = Reload{ $weapon ->
        [none] {""}
       *[other] {" "}the { $weapon }
    }
do-flee = Flee, under a parting blow
do-parry = Parry{ $weapon ->
        [none] {""}
       *[other] {" "}with the { $weapon }
    }
do-dodge = Dodge{ $weapon ->
        [none] {""}
       *[other] , giving up the action of the { $weapon }
    }
