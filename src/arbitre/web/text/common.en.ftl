### What every screen uses.

# This language’s name for itself, as its readers look for it in a menu.
common-language-name = English

common-home = Arbitre’s home page
common-close = Close
common-cancel = Cancel
common-retry = Try again
common-failed = This page could not be opened
common-unreachable = The server does not answer. Is Arbitre still running?
common-settings = Settings
common-language = Language
common-theme = Theme
common-auto = As this device
common-light = Light
common-dark = Dark
common-sound = Ring when my turn comes
common-warn-skip = Warn me before I give up an attack
common-rules = Rules
common-read-rule = Read the rule
common-core = Core rule
common-reference = Reference rule
common-house = House rule
common-round = { $word } { $round } of { $rounds }
common-setup = Setting up
common-your-turn = Your turn
common-waiting = Waiting for { $side }
common-won = { $side } wins
common-draw = A draw
common-open-hands = On a shared device, show each hand without asking
