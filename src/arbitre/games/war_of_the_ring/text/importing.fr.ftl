lacks-might = Puissance
lacks-weapon = arme de tir
lacks-magic = magie
lacks-monster = être un monstre
