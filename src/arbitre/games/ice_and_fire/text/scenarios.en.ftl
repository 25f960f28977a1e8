## What is asked

ask-stands-on = Which objective is now wholly under the tray of { $piece }, if any?
ask-in-quarter = Which units are wholly within quarter { $objective } ({ $quarter ->
        [north-west] north-west
        [north-east] north-east
        [south-west] south-west
       *[south-east] south-east
    })?
ask-near-an-objective = { AGREE($piece, "Is", "Are") } { $piece } within { $reach }″ of an objective that lies on the table?
ask-mark = { $side } picks an enemy unit to put a bounty on.

## The log

objective-taken = { $piece } { AGREE($piece, "takes", "take") } up objective { $objective }.
objective-dropped = { $piece } { AGREE($piece, "lets", "let") } go of objective { $objective }, which returns to its place unless an attacker seizes it.
objective-seized = { $piece } { AGREE($piece, "seizes", "seize") } objective { $objective }.
quarter-scored = { $side } has more ranks in quarter { $objective }, scores { $points }, and has { $total }.
bounty-set = { $side } puts a bounty of { $points } on { $piece }.

## Words

word-bounty = wanted
word-carrying = carrying an objective
word-objective = objective
word-scores = on scoring an objective

phrase-when-scores = when { $who } scores an objective
phrase-number-objective = the number of that objective
phrase-if-controls-objective = controls an objective
phrase-if-not-controls-objective = controls no objective
phrase-if-near-objective = is within 6″ of an objective
phrase-if-not-near-objective = is over 6″ from every objective
phrase-if-carrying = carries an objective
phrase-if-not-carrying = carries no objective
phrase-state-bounty = Wanted

## The scenario editor’s forms

field-options-control = objectives
field-options-control-covered = are covered by a tray
field-options-control-carried = are carried
field-options-control-quarters = stand for their quarter of the table
field-options-marks = enemy units that each side marks
field-options-bounty = further points for a marked unit
