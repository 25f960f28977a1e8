lacks-might = Puissance
lacks-weapon = arme de tir
lacks-bow = arme de tir autre que de jet
lacks-magic = magie
lacks-monster = être un monstre
