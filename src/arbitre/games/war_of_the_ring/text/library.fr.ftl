## Les mots-clés

word-good = Bien
word-evil = Mal
word-epic-hero = Héros épique
word-legendary = Légendaire
word-man = Homme
word-elf = Elfe
word-dwarf = Nain
word-orc = Orque
word-goblin = Gobelin
word-spirit = Esprit
word-bat = Chauve-souris
word-spider = Araignée
word-misty-mountains = Monts Brumeux
word-theoden = Théoden
word-theodred = Théodred
word-eomer = Éomer
word-eowyn = Éowyn

## Les règles que d’autres citent, même si aucune pièce ne les a

word-bane = Fléau
word-blessed-brands = Lames bénies
word-expert-riders = Cavaliers émérites
word-pathfinder = Éclaireur
word-pathfinders-master = Éclaireurs (maîtres)
word-prowlers = Rôdeurs sournois
word-skilled-riders = Cavaliers aguerris
word-spirit-grasp = Étreinte spectrale
word-spirit-walk = Marche spectrale
word-fearsome-reputation = Redoutable réputation
word-the-horns-of-rohan = Les cors du Rohan
word-banner-bearer = Porte-bannière
