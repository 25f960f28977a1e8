## What is asked

ask-attachment = { $side } picks the attachment that { $piece } { AGREE($piece, "loses", "lose") }.
attachment-named = { $name }

## The log

all-hit = { $piece } { AGREE($piece, "hits", "hit") } without rolling, with { $dice } { $dice ->
        [one] die
       *[other] dice
    }.
hits-blocked = { $piece } { AGREE($piece, "blocks", "block") } { $hits } { $hits ->
        [one] more hit
       *[other] more hits
    }.
hits-halved = { $piece } { AGREE($piece, "takes", "take") } a wound for every 2 hits: { $wounds } for { $hits }.
extra-wounds = Wounds dealt by { $piece }: { SIGNED($by) }.
morale-tested = { $piece } { $passed ->
        [yes] { AGREE($piece, "passes", "pass") }
       *[no] { AGREE($piece, "fails", "fail") }
    } a morale test: { $roll }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } = { $total }
    } against Morale { $morale }.
passes-outright = { $piece } { AGREE($piece, "passes", "pass") } the test automatically.
panic-wounds-changed = The panic costs { $piece } { $wounds } { $wounds ->
        [one] wound
       *[other] wounds
    } in place of { $usual }.
survives = { $piece } { AGREE($piece, "stays", "stay") } in play, with 1 wound left.
attachment-destroyed = { $piece } { AGREE($piece, "loses", "lose") } an attachment: { $name }.
objective-not-controlled = Objective { $objective } scores nothing: { $piece } cannot control it.

## Words

word-rolls-attack = after its attack dice
word-faces-attack = after the dice of an attack on it
word-rolls-defence = on rolling saves
word-was-attacked = after an attack on it
word-surges = before it surges forth
word-tests-morale = before a morale test
word-would-fail = on a test about to be failed
word-rolls-morale = after the dice of a morale test
word-passes-morale = on passing a morale test
word-fails-morale = on failing a morale test
word-test-ends = after a morale test
word-loses-rank = on losing a rank
word-destroys-rank = on destroying a rank
word-falls = about to be destroyed
word-destroyed = destroyed
word-slain = on the attachment’s loss
word-rerolled = already rerolled
word-panic-test = panic test
word-attached = with an attachment
word-sundering = Sundering
word-vicious = Vicious
word-critical-blow = Critical Blow
word-only-sixes = only 6s save
word-highest-dice = highest attack dice
word-lowest-dice = lowest attack dice
word-extra-hits = extra hits
word-blocks = hits blocked
word-resilience = resilience
word-morale-roll = morale tests
word-morale-wounds = wounds from a failed morale test
word-most-panic-wounds = most panic wounds
word-enemy-panic-wounds = enemy panic wounds
word-extra-wounds = extra wounds
word-misses = misses
word-unblocked = failed saves
word-defence-ones = 1s among the saves
word-ranks-destroyed = ranks destroyed
word-attack-roll = the attack roll
word-charge-bonus = charge bonus
word-flank-bonus = flank bonus
word-rear-bonus = rear bonus
word-spend-weakened = spending Weakened
word-spend-vulnerable = spending Vulnerable
word-spend-panicked = spending Panicked
word-rout = destruction by panic
word-objectives = objectives
word-survive = survives
word-destroy-attachment = destroys an attachment
word-sacrifice = loses this attachment
word-next-attack = its next attack
