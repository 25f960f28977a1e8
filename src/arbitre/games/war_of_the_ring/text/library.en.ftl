## Keywords

word-good = Good
word-evil = Evil
word-epic-hero = Epic Hero
word-legendary = Legendary
word-man = Man
word-elf = Elf
word-dwarf = Dwarf
word-orc = Orc
word-goblin = Goblin
word-spirit = Spirit
word-bat = Bat
word-spider = Spider
word-misty-mountains = Misty Mountains
word-theoden = Théoden
word-theodred = Théodred
word-eomer = Éomer
word-eowyn = Éowyn

## Rules that others speak of, though no piece may have them

word-bane = Bane
word-blessed-brands = Blessed Brands
word-expert-riders = Expert Riders
word-pathfinder = Pathfinder
word-pathfinders-master = Pathfinders (Master)
word-prowlers = Prowlers
word-skilled-riders = Skilled Riders
word-spirit-grasp = Spirit Grasp
word-spirit-walk = Spirit Walk
word-fearsome-reputation = Fearsome Reputation
word-the-horns-of-rohan = The Horns of Rohan
word-banner-bearer = Banner Bearer
