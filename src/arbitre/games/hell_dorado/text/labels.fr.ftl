do-first = { $side } commence
do-move = Se déplacer
do-walk = Marcher
do-run = Courir
do-assault = Donner l’assaut à { $target }
do-charge = Charger { $target } (−1 en Combat)
do-withdraw = Se replier, en subissant une attaque
do-flee = Fuir à double vitesse, en subissant une attaque
do-melee = Combattre { $target }{ $slide ->
        [yes] , en tournant autour
       *[none] {""}
    }
do-aim = { $path ->
        [none] Tirer
       *[yes] Se déplacer, puis tirer
    } sur { $target }{ then-move }
do-concentrate = { $path ->
        [none] Se concentrer
       *[yes] Se déplacer, puis se concentrer
    } : { $power }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }{ then-move }
then-move = { $mobile ->
        [yes] , puis se déplacer
       *[none] {""}
    }
do-focus = Se focaliser : { $power }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }
do-wait = { $manner ->
        [active] Attendre, et riposter
        [passive] Attendre, sans riposter
       *[none] Attendre
    }
do-strike = Attaquer avec { $piece }
do-target = Attaquer { $piece }
do-resolve = Ensuite : { $effect } ({ $piece })
do-vae-soli = Vae soli : activer aussitôt un autre combattant
do-vae-victis = Vae victis : +{ $points }

label-vae-soli = { do-vae-soli }, pour { $cost } de Commandement
label-vae-victis = { do-vae-victis } en { WORD($figure) }, pour { $cost } de Commandement

menu-first = Qui commence
menu-wait-active = avec riposte
menu-wait-passive = sans riposte
