"""How pieces are shown, and moved by pointing."""
