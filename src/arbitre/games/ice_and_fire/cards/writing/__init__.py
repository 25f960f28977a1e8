"""From an outline to the clauses of the rule language."""
