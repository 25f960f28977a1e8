"""What every game shares: steps, requests, dice, effects, events and saves. It knows no game."""
