"""Actions and moves: how they are chosen, judged and carried out."""
