### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-army-empty = Add a unit first.
form-side-empty = this side has no piece yet: choose its army
form-side-count = this game is not played by { $count } sides
form-wrong-type = { $expected ->
        [integer] type a whole number
        [number] type a number
        [boolean] choose yes or no
        [pair] type two numbers
        [text] type a text
        [list] type several values
       *[other] this cannot go here
    }, not { $found }
form-number-ambiguous = { $found } could be thousands or decimals: type it as 1500 or 1.5
form-missing-field = “{ $field }” has yet to be filled in
form-bad-id = a short name is one word of letters, digits and hyphens
form-count-with-place = { $count } pieces cannot start in the same place
form-duplicate-id = two pieces have the same short name: change one, or remove one
form-duplicate-ability = “{ $id }” is there twice: rename one, or remove one
form-grants-its-own-id = the ability that it grants needs a name of its own
form-host-inside = a piece that is itself inside another cannot hold one
form-solid-not-defensible = nobody can stand in this terrain, so it cannot be defended: make it cover or difficult ground
form-no-zone = { $piece } has nowhere to deploy: set it on the table, or draw a zone for its side
form-terrain-needs-hexes = this game is played on hexes: paint this terrain again
form-list-needs-source = this reads as a text list. Choose its catalogue too, or pick an army under “Its units come from”. A spreadsheet needs a row of headings, such as “name” and “points”
form-which-game = these columns suit several games ({ $known }): choose yours under “Game”

## Rules

form-ability-empty = it does nothing yet: add an effect, or a text for the players
form-needs-moment = “{ $field }” cannot hold all the time: choose when it acts
form-needs-moment-or-reach = nobody can pick a target all the time: choose when it acts, or give it a radius
form-ability-nothing-lasts = nothing here lasts: a duration needs a state or a bonus, given at some moment
form-ability-use-first = only the first clause can be a power
form-ends-at-once = this effect would end with the round before it could matter: make it last 2 rounds
form-outcomes-need-scores = each row needs its own lowest roll
form-side-has-no-power = only a piece has powers: choose an event, and make it optional
form-only-in-if = “{ WORD($word) }” describes the moment and not a piece, so it goes under “only if”
form-never-holds = its conditions are never met at that moment ({ WORD($word) }), so it would do nothing
form-never-applies = “{ $condition }” never holds when “{ WORD($word) }” comes into play, so it would change nothing
form-not-in-a-branch = “{ $field }” belongs to a whole clause, not to one that follows from another
form-amount-unreadable = “{ $amount }” is not an amount: type a number, or dice such as D6 + 1
