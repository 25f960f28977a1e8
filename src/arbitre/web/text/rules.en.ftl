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
