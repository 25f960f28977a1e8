### The rule editor.

rules-from-library = From the library
rules-write = Write a rule
rules-adapt = Change it here only
rules-already = { $name } is there already.
rules-applied = applied
rules-library = Library of rules
rules-search = Search by name or by effect
rules-none-found = No rule matches. You can write your own.
rules-yours = yours
rules-to-set = You set: { $parameters }

rules-acts = When it acts
rules-always = All the time
rules-as-power = As a power, when you say so
rules-at-trigger = When something happens
rules-add-effect = Add an effect…
rules-add-condition = Add a condition…
rules-add-limit = Add a target, a cost…
rules-add-clause = Another clause
rules-choose = Choose…

rules-count = What it counts
rules-no-count = Nothing: take it out
rules-add-count = + a count…
rules-after-count = { $label }, after the count

rules-if-words = The game’s conditions
rules-if-kinds = To fill in
rules-if-keyword = Has a keyword
rules-if-has = Has an ability
rules-if-compare = Two amounts compare
rules-if-some = Some piece is near, or in play
rules-if-fallen = Some piece has left the game
rules-if-of = Something holds of another party
rules-if-any = Any of several conditions
rules-if-not = None of several conditions
rules-narrow = And also…
rules-remove-condition = Remove this condition
rules-first-amount = First amount
rules-second-amount = Second amount
rules-less = is less than
rules-at-most = is at most
rules-equal = equals
rules-unequal = is not
rules-at-least = is at least
rules-more = is more than

## The player's own library

rules-your-rules = Your rules
rules-yours-for = Your rules for { $game }
rules-pitch = They add to Arbitre’s rules, or take their place, in every list that you import or build from now on. An army that is already saved keeps the rules that it has.
rules-none-yet = You have no rule of your own yet.
rules-correct-ours = Correct one of Arbitre’s
rules-corrects = replaces Arbitre’s
rules-file-help = Drop a library’s TOML file here, to add its rules to yours.
rules-upload = Choose a file
rules-uploaded =
    { $count ->
        [0] You had all those rules already.
        [one] { $count } rule was added or replaced.
       *[other] { $count } rules were added or replaced.
    }
rules-keep = Keep in my rules
rules-kept = { $name } is kept in your rules.
rules-needs-name = Give the rule a name: lists are matched by it.
rules-known-as = Other names that lists give it, one on each line
rules-parameters = Each unit fills in { $names } in its own way.
rules-leave-title = Discard your changes?
rules-leave-text = They have not been kept in your rules yet.
rules-replace-title = Replace your own version?
rules-remove-title = Delete your own version?
rules-would-lose = What you wrote will be lost for: { $names }.
rules-replace = Replace
rules-correct = Correct
rules-give-effects = Write its effects
rules-remind = Make it a reminder
rules-restore = Drop my version
rules-of-rule = { $action }: { $name }
rules-report-help = What you change here is kept in your rules, for later lists too.
