"""Abilities at work. `arbitre.kernel.grammar` is how they are written.

A standing clause is read through `figure` and `modifiers`. Any other begins as a step, `Invoke` for a power
or a card and `Triggered` for a trigger's, which finds its targets and queues an `Affect` for each.
"""
