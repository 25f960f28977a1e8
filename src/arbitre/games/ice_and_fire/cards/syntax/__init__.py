"""From a card's lines to a tree for each sentence."""
