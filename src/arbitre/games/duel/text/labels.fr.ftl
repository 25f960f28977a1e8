do-lead = Mener avec : { $weapon }
do-attack = Attaquer { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-shoot = Tirer sur { $target }{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-reload = Recharger{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-flee = Fuir, en risquant un dernier coup
do-parry = Parer{ $weapon ->
        [none] {""}
       *[other] {" "}({ $weapon })
    }
do-dodge = Esquiver{ $weapon ->
        [none] {""}
       *[other] , en renonçant à une arme ({ $weapon })
    }
