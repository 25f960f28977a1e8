"""How bots deploy: `army` says who is next and what for, `places` where, and `answers` joins the two."""
