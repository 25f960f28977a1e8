"""From the trees of a card's sentences to clauses of the rule language."""
