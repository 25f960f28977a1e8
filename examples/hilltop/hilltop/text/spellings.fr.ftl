verb-walk = marcher
verb-strike = frapper
