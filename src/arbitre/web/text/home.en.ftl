### The home page, and starting a game.

home-headline = You move the miniatures. It knows the rules.
home-pitch = Play a bot or a friend, or lay a phone beside your own table. Arbitre measures, rolls and keeps the score.
home-choose = Choose a game
home-scenario = Scenario
home-side = Your side
home-bot = Against a bot
home-bot-help = Start at once, on your own.
home-friend = With a friend
home-friend-help = Send a link or show a QR code.
home-master = As game master
home-master-help = Run the fight, and give each player a link.
home-here = On this device
home-here-help = Play every side on one screen.
home-companion = Beside a real table
home-companion-help = Your miniatures, your dice, and no map.
home-more = Who rolls the dice?
home-army = Army of { $side }
home-own-army = The scenario’s
home-dice = Dice
home-dice-usual = Ours at a real table, else the referee’s
home-dice-auto = The referee rolls
home-dice-typed = We roll our own
home-level = Against a bot, how hard?
home-level-easy = Easy
home-level-easy-help = Plays sensibly, but often slips.
home-level-normal = Normal
home-level-normal-help = Plays the best move that it sees, at once.
home-level-hard = Hard
home-level-hard-help = Thinks ahead, and takes a moment over it.
home-your-games = Your games
home-older-games =
    { $count ->
        [one] An older game
       *[other] { $count } older games
    }
home-opening = Opening…
home-forget = Forget { $name }
home-faulty = A game that does not open
home-forget-faulty = Forget the game that does not open?
home-forget-text = This browser will lose its seat, unless you have kept the link.
home-forget-yes = Forget it
home-bring = Bring your own
home-bring-help = Drop a scenario, an army or a saved game here.
home-pick-file = Choose a file
home-army-added = The army “{ $name }” is ready: choose it when you start a game.
home-lesson = Learn to play
home-lesson-help = A guided first game, in about five minutes
home-you-play = You play { $names }
home-no-fighter = No fighter
home-to-answer = A request awaits you
home-seat-lost = No longer your seat
