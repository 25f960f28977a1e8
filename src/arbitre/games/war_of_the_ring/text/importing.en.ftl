# What a piece would need for one of its rules to act.
lacks-might = Might
lacks-weapon = a ranged weapon
lacks-bow = a ranged weapon that is not thrown
lacks-magic = magic
lacks-monster = being a monster
