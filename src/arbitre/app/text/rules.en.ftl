## The fields of a clause

field-clause-use = used as a power
field-clause-when = set off by an event
field-clause-who = when it happens to another piece
field-clause-within = …within this distance
field-clause-if = only if
field-clause-unless = unless
field-clause-other-if = only if the other party…
field-clause-with = only with the weapon
field-clause-optional = optional
field-clause-by = who chooses
field-clause-again = may be paid for again
field-clause-cost = cost
field-clause-uses = number of uses
field-clause-per = uses are counted
field-clause-chance = die score needed
field-clause-target = target
field-clause-targets = number of targets
field-clause-target-if = only if the target…
field-clause-target-has = ability that the target needs
field-clause-range = range
field-clause-aura = all within a radius
field-clause-each = all of them, anywhere
field-clause-around = measured from
field-clause-sight = needs line of sight
field-clause-modify = bonus or penalty
field-clause-for-each = once for each piece
field-clause-set = sets a figure
field-clause-at-least = raises a figure to
field-clause-at-most = holds a figure to
field-clause-reroll = rerolls
field-clause-forbid = forbids
field-clause-waive = ignores a rule
field-clause-grant = grants abilities
field-clause-suppress = takes abilities away
field-clause-rounds = rounds that it lasts
field-clause-until = how long it lasts
field-clause-heal = wounds healed
field-clause-wounds = wounds inflicted
field-clause-destroy = removes from play
field-clause-state = state given
field-clause-cure = state removed
field-clause-gain = gains or loses
field-clause-free-action = free action
field-clause-draw = cards drawn
field-clause-discard = cards discarded
field-clause-take = takes a card into the hand
field-clause-detach = ends, if it was granted
field-clause-instead = replaces the usual effect
field-clause-times = multiplied by
field-clause-plus = plus
field-clause-limit = no more than
field-clause-remind = left to the players
field-clause-test = test to take
field-clause-passed = on a success
field-clause-failed = on a failure
field-clause-roll = roll on a table
field-clause-outcomes = rows of the table
field-clause-from = from a roll of
field-clause-choose = a choice between options
field-clause-choices = number of options chosen
field-clause-then = and then
field-clause-later = later, at an event
field-clause-kind = sort of ability
field-clause-starts-with = begins the game with
field-clause-in-profile = already counted in the profile
field-clause-clauses = further clauses
field-clause-rule = library rule
field-clause-parameters = parameters
field-clause-text = text for the players

## The fields of a condition

field-requirement-of = it is about
field-requirement-is = it is
field-requirement-some = there is in play
field-requirement-fallen = has left the game
field-requirement-within = within this distance
field-requirement-keyword = has one of these keywords
field-requirement-has = has one of these abilities
field-requirement-all = all of these
field-requirement-any = any of these
field-requirement-not = none of these

## Around the rules

field-keywords = keywords
field-search-from = looked for in
field-search-among = among these cards or sorts
field-army-abilities = the side’s abilities
field-army-rules = its own named rules
field-army-edition = edition of the rules
field-parameter-by = amount
field-parameter-of = against
field-parameter-within = distance

## The words of the grammar, in menus

word-deck = the deck
word-discards = the discards
menu-this-piece = this piece
menu-party-owner = the ability’s owner
menu-party-other = the other party
menu-party-host = the piece that it is in
menu-party-subject = the piece that it happened to
menu-party-picked = the piece last chosen
menu-kin-ally = another friend
menu-kin-friend = a friend, or itself
menu-kin-enemy = an enemy
menu-kin-any = any piece
menu-target-self = itself
menu-target-host = { menu-party-host }
menu-target-subject = { menu-party-subject }
menu-target-picked = { menu-party-picked }
menu-target-other = { menu-party-other }
menu-target-ally = { menu-kin-ally }
menu-target-friend = { menu-kin-friend }
menu-target-enemy = { menu-kin-enemy }
menu-target-any = { menu-kin-any }
menu-by-opponent = the opponent

no-rules-in-file = { $word } has no rule for this game. A library names its game in ruleset, and has a [rules.NAME] table for each rule.
