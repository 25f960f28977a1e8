"""Words: messages, and the rules manual."""
