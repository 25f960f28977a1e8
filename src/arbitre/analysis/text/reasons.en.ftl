### Why a command is good. Each fact is a sentence without its full stop.

reason = { $fact }.
reason-if-lucky = { $fact }, if the dice allow
reason-leads-to = The next step is “{ $command }”
reason-waits = It makes { $side } commit first
reason-only-answer = There is nothing else that you can play here
reason-wins = It wins the game

## Parts of sentences.

reason-inches = { $length }″
reason-hexes =
    { $length ->
        [one] { $length } hex
       *[other] { $length } hexes
    }
reason-objective =
    { $name ->
        [none] { $count ->
            [one] the objective
           *[other] objective { $number }
        }
       *[other] “{ $name }”
    }
reason-so-many-wounds =
    { $wounds ->
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
reason-or-else =
    { $instead ->
        [none] against { $otherwise } without it
        [long] against { $otherwise } with the next best choice
       *[other] against { $otherwise } with “{ $instead }”
    }

## The odds.

reason-deals = On average it deals { reason-so-many-wounds } to { $pieces }, and costs you none
reason-exchange = On average it deals { reason-so-many-wounds } to { $pieces }, and costs you { $cost ->
        [0] next to none
       *[other] { $cost }
    }
reason-destroys = The chance of destroying { $target } is { $chance }%
reason-arrives = The chance of reaching the enemy is { $chance }%
reason-deals-more = { $pieces } then { AGREE($pieces, "takes", "take") } { reason-so-many-wounds } on average, { reason-or-else }
reason-takes-fewer = { $pieces } then { AGREE($pieces, "takes", "take") } only { reason-so-many-wounds } on average, { reason-or-else }
reason-spared = { $piece } { AGREE($piece, "has", "have") } a chance of { $chance }% to come out unhurt
reason-poor-attack = On average, “{ $command }” would deal { reason-so-many-wounds } and cost you { $cost }

## Abilities, and what changes with no die.

reason-ability = { $ability }: { $reading }
reason-slot = { $words }: { $effect }
reason-slot-denied = It takes { $words } before { $side } can
reason-removes = It destroys { $target }
reason-wounds = It deals { reason-so-many-wounds } to { $target }
reason-heals = { $piece } { AGREE($piece, "heals", "heal") } { reason-so-many-wounds }
reason-marks = It marks { $piece } as “{ $words }”
reason-unmarks = It rids { $piece } of “{ $words }”
reason-activates = It activates { $pieces }
reason-figure = It gives { $piece } { $words } { $value }, rather than { $otherwise }
reason-brings-on = It brings { $pieces } into play
reason-many-arrive = It brings { $count } { piece-nouns } into play at once
reason-changes-card = It trades { $card } for a fresh card

## Declining.

reason-keeps-cards = It keeps { $cards } in your hand
reason-saves = It saves your { $words }: you have { $left } left
reason-piece-saves = { $piece } { AGREE($piece, "saves", "save") } { $words }, with { $left } left
reason-keeps-mark = It leaves “{ $words }” on { $piece }, for another roll
reason-keeps-ability = It leaves { $ability } ({ $piece }) unspent

## The table.

reason-takes = { $piece } { AGREE($piece, "takes", "take") } { $objective }
reason-denies = { $side } no longer holds { $objective }
reason-gets-to =
    { $piece } { AGREE($piece, "gets", "get") } { $reach ->
        [0] onto
       *[other] within { $reach }″ of
    } { $objective }{ $pieces ->
        [none] {""}
       *[other] , where { $pieces } already { AGREE($pieces, "stands", "stand") }
    }
reason-stays-at = { $piece } { AGREE($piece, "stays", "stay") } at { $objective }
reason-heads-for = { $piece } { AGREE($piece, "heads", "head") } for { $objective }, and { AGREE($piece, "ends", "end") } { $gap } from it
reason-starts-near = { $piece } { AGREE($piece, "starts", "start") } { $gap } from { $objective }
reason-engages = { $piece } { AGREE($piece, "comes", "come") } into contact with { $pieces }
reason-breaks-away = { $piece } { AGREE($piece, "breaks", "break") } away from { $pieces }
reason-nears-strikes = { $piece } { AGREE($piece, "comes", "come") } within striking distance of { $pieces }
reason-nears-shoots = { $piece } { AGREE($piece, "comes", "come") } within a move and a shot of { $pieces }
reason-has-in-range = { $piece } { AGREE($piece, "is", "are") } already within a move and a shot of { $target }
reason-flanks =
    { $piece } { AGREE($piece, "is", "are") } { $arc ->
        [rear] behind
       *[flank] on the flank of
    } { $target }
reason-threatened = { $piece } { AGREE($piece, "is", "are") } within the reach of { $target }
reason-escapes = { $piece } { AGREE($piece, "gets", "get") } out of the reach of { $pieces }
reason-stops-short = { $piece } { AGREE($piece, "stays", "stay") } just out of the reach of { $target }
reason-stays-safe = { $piece } { AGREE($piece, "stays", "stay") } out of every enemy’s reach
reason-faces = { $piece } { AGREE($piece, "turns", "turn") } to face { $target }
reason-keeps-facing = { $piece } { AGREE($piece, "keeps", "keep") } facing { $target }, { $gap } away
reason-holds-ground = { $piece } { AGREE($piece, "stands", "stand") } fast, { $gap } from { $target }
reason-closes = { $piece } { AGREE($piece, "closes", "close") } on { $target }, from { $was } to { $gap }
reason-falls-back = { $piece } { AGREE($piece, "falls", "fall") } back from { $target }, to { $gap } away
reason-follows = { $piece } { AGREE($piece, "moves", "move") } up to { $gap } from { $target }
reason-meets = { $piece } { AGREE($piece, "joins", "join") } { $target }
reason-joins = { $piece } { AGREE($piece, "goes", "go") } with { $other } from now on
