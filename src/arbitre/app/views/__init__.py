"""A game as the page needs it: reports, controls, previews and odds."""
