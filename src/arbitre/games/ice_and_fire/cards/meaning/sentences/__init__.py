"""How phrases make statements, sentences and paragraphs."""
