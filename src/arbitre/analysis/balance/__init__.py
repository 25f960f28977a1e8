"""Balance runs: bots play a scenario many times, here or on other machines, and the games are counted.

A `plan` lists the games, `running` hands them to `workers`, `playing` turns each into a record, and a
`tally` adds those up. The other modules show the result.
"""
