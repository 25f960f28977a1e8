### Why a command is good. Each fact is a sentence without its full stop.

reason = { $fact }.
reason-if-lucky = { $fact }, si les dés le permettent
reason-leads-to = La suite prévue est « { $command } »
reason-waits = Cela oblige { $side } à se dévoiler d’abord
reason-only-answer = Vous ne pouvez rien jouer d’autre ici
reason-wins = Ce coup gagne la partie

## Parts of sentences.

reason-inches = { $length }″
reason-hexes =
    { $length ->
        [one] { $length } hexagone
       *[other] { $length } hexagones
    }
reason-objective =
    { $name ->
        [none] { $count ->
            [one] l’objectif
           *[other] l’objectif { $number }
        }
       *[other] l’objectif « { $name } »
    }
reason-so-many-wounds =
    { $wounds ->
        [one] { $wounds } blessure
       *[other] { $wounds } blessures
    }
reason-or-else =
    { $instead ->
        [none] contre { $otherwise } sinon
        [long] contre { $otherwise } avec le meilleur autre choix
       *[other] contre { $otherwise } avec « { $instead } »
    }

## The odds.

reason-deals = En moyenne, vous infligez { reason-so-many-wounds } à { $pieces } sans en subir
reason-exchange = En moyenne, vous infligez { reason-so-many-wounds } à { $pieces } et { $cost ->
        [0] n’en subissez presque pas
       *[other] en subissez { $cost }
    }
reason-destroys = Vous avez { $chance } % de chances d’éliminer { $target }
reason-arrives = Vous avez { $chance } % de chances d’arriver au contact
reason-deals-more = { $pieces } { AGREE($pieces, "subit", "subissent") } alors { reason-so-many-wounds } en moyenne, { reason-or-else }
reason-takes-fewer = { $pieces } ne { AGREE($pieces, "subit", "subissent") } alors que { reason-so-many-wounds } en moyenne, { reason-or-else }
reason-spared = { $piece } { AGREE($piece, "a", "ont") } { $chance } % de chances de s’en tirer sans blessure
reason-poor-attack = En moyenne, « { $command } » infligerait { reason-so-many-wounds } et vous en coûterait { $cost }

## Abilities, and what changes with no die.

reason-ability = { $ability } : « { $reading } »
reason-slot = { $words } : { $effect }
reason-slot-denied = Vous prenez la zone { $words } avant { $side }
reason-removes = Ce coup élimine { $target }
reason-wounds = Ce coup inflige { reason-so-many-wounds } à { $target }
reason-heals = { $piece } { AGREE($piece, "soigne", "soignent") } { reason-so-many-wounds }
reason-marks = { $piece } { AGREE($piece, "reçoit", "reçoivent") } l’état « { $words } »
reason-unmarks = { $piece } { AGREE($piece, "perd", "perdent") } l’état « { $words } »
reason-activates = Vous activez { $pieces }
reason-figure = { $piece } { AGREE($piece, "a", "ont") } ainsi { $value } en { $words }, au lieu de { $otherwise }
reason-brings-on = { $pieces } { AGREE($pieces, "entre", "entrent") } en jeu
reason-many-arrive = Vous mettez { $count } { piece-nouns } en jeu d’un coup
reason-changes-card = Vous échangez { $card } contre une nouvelle carte

## Declining.

reason-keeps-cards = Vous gardez { $cards } en main
reason-saves = Vous ménagez votre réserve de { $words } : il vous en reste { $left }
reason-piece-saves = { $piece } { AGREE($piece, "ménage sa", "ménagent leur") } réserve de { $words } : il en reste { $left }
reason-keeps-mark = Vous laissez « { $words } » sur { $piece }, pour un autre jet
reason-keeps-ability = Vous gardez { $ability } ({ $piece }) en réserve

## The table.

reason-takes = { $piece } { AGREE($piece, "prend", "prennent") } { $objective }
reason-denies = { $side } ne tient plus { $objective }
reason-gets-to =
    { $piece } { AGREE($piece, "arrive", "arrivent") } { $reach ->
        [0] sur
       *[other] à { $reach }″ ou moins de
    } { $objective }{ $pieces ->
        [none] {""}
       *[other] , où { AGREE($pieces, "se tient", "se tiennent") } déjà { $pieces }
    }
reason-stays-at = { $piece } { AGREE($piece, "reste", "restent") } sur { $objective }
reason-heads-for = { $piece } { AGREE($piece, "marche", "marchent") } vers { $objective }, encore distant de { $gap }
reason-starts-near = { $piece } { AGREE($piece, "commence", "commencent") } à { $gap } de { $objective }
reason-engages = { $piece } { AGREE($piece, "arrive", "arrivent") } au contact de { $pieces }
reason-breaks-away = { $piece } { AGREE($piece, "rompt", "rompent") } le contact avec { $pieces }
reason-nears-strikes = { $piece } { AGREE($piece, "arrive", "arrivent") } à distance d’attaque de { $pieces }
reason-nears-shoots = { $piece } { AGREE($piece, "arrive", "arrivent") } à portée de tir de { $pieces }, mouvement compris
reason-has-in-range = { $piece } { AGREE($piece, "a", "ont") } déjà { $target } à portée de tir, mouvement compris
reason-flanks =
    { $piece } { AGREE($piece, "est", "sont") } { $arc ->
        [rear] dans le dos
       *[flank] sur le flanc
    } de { $target }
reason-threatened = { $piece } { AGREE($piece, "est", "sont") } à la portée de { $target }
reason-escapes = { $piece } { AGREE($piece, "se met", "se mettent") } hors d’atteinte de { $pieces }
reason-stops-short = { $piece } { AGREE($piece, "reste", "restent") } tout juste hors d’atteinte de { $target }
reason-stays-safe = { $piece } { AGREE($piece, "reste", "restent") } hors d’atteinte de tout ennemi
reason-faces = { $piece } { AGREE($piece, "se tourne", "se tournent") } face à { $target }
reason-keeps-facing = { $piece } { AGREE($piece, "reste", "restent") } face à { $target }, à { $gap }
reason-holds-ground = { $piece } { AGREE($piece, "tient sa", "tiennent leur") } position, à { $gap } de { $target }
reason-closes = { $piece } { AGREE($piece, "se rapproche", "se rapprochent") } de { $target } : { $gap } au lieu de { $was }
reason-falls-back = { $piece } { AGREE($piece, "s’éloigne", "s’éloignent") } de { $target }, jusqu’à { $gap }
reason-follows = { $piece } { AGREE($piece, "vient", "viennent") } à { $gap } de { $target }
reason-meets = { $piece } { AGREE($piece, "rejoint", "rejoignent") } { $target }
reason-joins = { $piece } { AGREE($piece, "accompagne", "accompagnent") } désormais { $other }
