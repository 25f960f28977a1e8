machine-attached = une machine ne prend pas d’attachement
late-defender = un défenseur commence sur la table
