"""How bots deploy: `army` says who is next and what for, and `places` where it then stands best."""
