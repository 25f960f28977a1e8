## Reading and writing

file-unreadable = { $cause ->
    [missing] there is no such file
    [folder] this is a folder, not a file
    [forbidden] you do not have permission to read this file
    [blank] the name of the file is empty
    [name] this cannot be the name of a file
   *[other] the file cannot be read ({ $cause })
}
file-unwritable = { $cause ->
    [missing] its folder does not exist
    [folder] this is a folder, not a file
    [forbidden] you do not have permission to write here
    [full] the disk is full
    [blank] the name of the file is empty
    [name] this cannot be the name of a file
   *[other] the file cannot be written ({ $cause })
}; nothing was changed
file-empty = the file is empty
file-not-text = this is not a text file; save it as plain text, in UTF-8
file-too-large = the file is over the size limit of { $limit } MB
file-too-deep = the file is over the nesting limit of { $limit } levels
json-syntax = this is not valid JSON
json-cut-short = the JSON stops short: the end of the file is missing
toml-syntax = this is not valid TOML: { $line } ({ $detail })
toml-repeated = this is not valid TOML, since it sets again what is already set: { $line }
wrong-kind = this is { $found ->
    [army] an army
    [save] a save (JSON)
   *[scenario] a scenario
}, where { $wanted ->
    [army] an army
   *[scenario] a scenario
} in TOML is needed
unknown-scenario = there is no such file or bundled scenario{ $known ->
    [none] {""}
   *[some] ; try { $known }
}
unknown-army = there is no such file or bundled army{ $known ->
    [none] {""}
   *[some] ; try { $known }
}

## Names

unknown-field = unknown field “{ $word }”; the fields here are { $known }
unknown-field-near = unknown field “{ $word }”; did you mean “{ $nearest }”?
unknown-option = unknown option “{ $word }”; { $known ->
    [none] this game has no options
   *[some] the options are { $known }
}
unknown-option-near = unknown option “{ $word }”; did you mean “{ $nearest }”?
unknown-word = unknown word “{ $word }”; { $known ->
    [none] this game does not use this field
   *[some] choose from { $known }
}
unknown-word-near = unknown word “{ $word }”; did you mean “{ $nearest }”?
unknown-ruleset = unknown ruleset “{ $word }”; those installed are { $known }
unknown-ruleset-near = unknown ruleset “{ $word }”; did you mean “{ $nearest }”?
unknown-profile = no single profile is called “{ $word }”; { $known ->
    [none] give the side an army, or add a [profiles.KEY] table
   *[some] choose from { $known }
}
unknown-profile-near = no single profile is called “{ $word }”; did you mean “{ $nearest }”?
unknown-host = “{ $word }” is not a piece of this side{ $known ->
    [none] {""}
   *[some] ; choose from { $known }
}
unknown-host-near = “{ $word }” is not a piece of this side; did you mean “{ $nearest }”?
unknown-side-id = “{ $word }” is not a side; choose from { $known }
unknown-side-id-near = “{ $word }” is not a side; did you mean “{ $nearest }”?
missing-field = the field “{ $field }” is missing
missing-ruleset = the field “ruleset” is missing; it names the game, one of { $known }
field-twice = “{ $first }” and “{ $second }” are the same field; keep only one

## Values

wrong-type = expected { $expected ->
    [integer] a whole number
    [number] a number
    [boolean] true or false
    [text] text in quotes
    [list] a list, in [ ]
    [pair] two numbers, such as [10, 7]
    [profiles] a [profiles.KEY] table for each profile
   *[table] a table of fields
}, not { $found }
not-finite = expected a finite number, not { $found }
number-ambiguous = { $found } could be thousands or decimals; write it without quotes, as 1500 or 1.5
number-out-of-range = { $found } is out of range: it must be from { $low } to { $high }
number-out-of-bound = { $found } is out of range: it must be { $sign } { $bound }
not-a-multiple = { $found } must be a multiple of { $step }
wrong-length = expected { $limit } { $unit }, not { $length }
too-short = too few { $unit }: { $length }, and the least is { $limit }
too-long = too many { $unit }: { $length }, and the most is { $limit }
control-character = { $found } holds a control character
bad-language = { $found } is not a language’s code, such as en, fr or pt-BR
bad-id = { $found } cannot be an id: write one word of letters, digits and hyphens

## Sides and pieces

side-count = { $most ->
    [2] a scenario of this game needs 2 [[sides]]
   *[other] a scenario of this game needs 2 to { $most } [[sides]]
}, not { $count }
side-empty = the side “{ $id }” has no piece; give it [[sides.pieces]] or an army
army-empty = the army has neither [profiles.KEY] nor [[pieces]]
army-missing = there is no army file { $file }; its path starts from the scenario's folder
army-not-uploaded = { $file } is neither a bundled army nor an uploaded one; upload the army first
army-of-another-game = this army is for { $found }, and the scenario is for { $wanted }
army-too-large = the table has no room on this side for the army { $file }; take fewer pieces, or a larger table
two-armies = the side “{ $id }” is given two armies
too-many-dice = this piece could throw { $dice } dice in one roll, over the limit of { $limit } dice
too-many-pieces = this is over the limit of { $limit } pieces
count-with-place = { $count } pieces cannot stand in one place; remove “at” or “count”
duplicate-id = duplicate id “{ $id }”: each side and piece needs its own, whatever the case of its letters
duplicate-ability = duplicate id “{ $id }”: each ability of a piece, and each card, needs its own
host-inside = “{ $id }” is itself inside a piece, so it cannot hold one
arrives-too-late = it would arrive in round { $round }, after the last round ({ $rounds })
solid-not-defensible = nobody can stand in this terrain, so it cannot be defended: make it “cover” or “difficult”
starts-dead = starting wounds ({ $wounds }) must be fewer than the { $life } that remove this piece

## Abilities

ability-contradiction = an ability cannot have both “{ $first }” and “{ $second }”
grants-its-own-id = the ability that “{ $id }” grants needs an id of its own
ability-empty = the ability “{ $id }” does nothing; give it an effect, or a “text” to recall
ability-nothing-lasts = nothing in “{ $id }” lasts: “rounds” needs “state” or “modify”, with “use” or “when”
ability-needs = { $field } only works with one of these: { $needs }
no-summoning = nothing is summoned in this game; give the round in which it arrives
