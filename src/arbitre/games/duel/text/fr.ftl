## Ce qui est demandé

ask-lead = { $piece } choisit l’arme qui mène : { WORD($first) } (Initiative { $first_score }) ou { WORD($second) } (Initiative { $second_score }).
ask-attack = { $compulsory ->
        [yes] { $piece } commence, et doit attaquer ({ $words }).
       *[no] { $piece } peut attaquer ({ $words }), ou passer.
    }
ask-attack-unable = { $piece } n’a plus qu’une esquive, et doit passer.
ask-defence = { $piece } doit se défendre contre { $other } ({ WORD($weapon) }, Attaque { $score }) : { $choices }.
choice-parry = Parade { $score } ({ WORD($weapon) })
choice-dodge = Esquive { $score }

## Le journal

leads = { $piece } choisit l’arme qui mène : { WORD($weapon) }.
ranks = { $place }. { $piece } : Initiative { $score } ({ WORD($weapon) }).
left-overs-begin = Fin de tour : place aux actions restantes.
attacks = { $piece } attaque { $target } ({ WORD($weapon) }).
attacks-freely = { $piece } porte une attaque gratuite contre { $target } ({ WORD($weapon) }).
holds-back = { $piece } n’attaque pas.
undefended = { $piece } n’a plus d’action pour se défendre : le coup porte.
parries = { $piece } tente une parade ({ WORD($weapon) }).
dodges = { $piece } tente une esquive{ $weapon ->
        [fist] {""}
        [dodge] {""}
       *[other] , en renonçant à l’action d’une arme ({ WORD($weapon) })
    }.
fist-parried = { $piece } pare ({ WORD($weapon) }), ce qui arrête toujours un poing.
contest = Attaque { $attack } + { $attack_roll } = { $attack_total } contre { $way ->
        [parry] Parade
       *[dodge] Esquive
    } { $defence } + { $defence_roll } = { $defence_total } : { $lands ->
        [yes] le coup porte
       *[no] le coup échoue
    }.
damage = Dommages { $score } + { $roll } − armure { $armour } = { $total }.
damage-raised = Dommages { $score } + { $roll } − armure { $armour } = { $total }, portés à { $wounds }.

## Refus

first-must-attack = { $piece } a la plus haute Initiative, et doit attaquer.
target-not-a-foe = { $piece } ne peut attaquer qu’un autre camp, et { $target } est du sien.
target-out = { $target } ne prend pas part au combat.
no-such-weapon = { $piece } n’a pas d’arme nommée « { $word } ». Au choix : { $known }.
no-free-hand = { $piece } n’a pas de main libre.
hand-spent = { $piece } a déjà utilisé cette main ({ WORD($weapon) }) : chacune agit une fois par tour.
attack-with-lead = Si sa première action est une attaque, { $piece } doit la porter avec l’arme qui mène ({ WORD($weapon) }).
parry-needs-weapon = { $piece } ne peut parer qu’avec une arme : une main libre esquive ou frappe du poing.
lone-weapon = Avec une seule arme ({ WORD($weapon) }), { $piece } n’esquive qu’avec son autre action : l’arme attaque ou pare.

weapon-id-taken = une arme ne peut pas s’appeler « { $id } » : son id doit différer de celui de l’autre arme, de « fist » et de « dodge »
three-hands = « { $id } » se tient à deux mains, et doit donc être la seule arme du combattant
not-in-a-duel = un duel se joue sans table, et n’utilise pas `{ $field }`

## Aide

help-lead = Choisir l’arme dont l’Initiative compte pour ce tour.
help-attack = Attaquer un adversaire, avec une arme ou le poing.
help-parry = Arrêter le coup avec une arme qui n’a pas encore servi ce tour-ci.
help-dodge = Éviter le coup. Avec deux armes, nommer celle qui renonce à son action.
help-pass = Garder ses mains pour se défendre, ou cesser d’agir.

## Mots

word-duel = Duel
word-lead = mener
word-attack = attaque
word-parry = parade
word-dodge = esquive
word-pass = passer
word-damage = dommages
word-initiative = initiative
word-attacks = attaques
word-left-overs = actions restantes
word-armour = armure
word-perception = perception
word-toughness = robustesse
word-dexterity = dextérité
word-agility = agilité
word-level = niveau
word-weapon = arme
word-modifier = mod.
word-offset = base
word-effects = effets
word-score = score
word-stunned = sous le choc
word-half-life = à mi-vie
word-round = au début de chaque tour
word-wounds = en blessant
word-wounded = en subissant une blessure
word-kills = en abattant un adversaire
word-green = Vert

## Armes dont l’id se lit dans les deux langues

word-fist = poing
word-axe = hache
word-club = gourdin
word-cutlass = coutelas
word-dagger = dague
word-hammer = marteau
word-knife = couteau
word-mace = masse
word-maul = maillet
word-rapier = rapière
word-sabre = sabre
word-shield = bouclier
word-spear = lance
word-staff = bâton
word-sword = épée

## The army editor’s forms

field-brawl = bagarre
field-weapons = armes
field-weapon-id = nom
field-skill = compétence
field-speciality = spécialité
field-two-handed = à deux mains
word-blunt = contondante
word-piercing = perforante
word-slashing = tranchante

field-options-contest-dice = dés d’une opposition
field-options-damage-dice = dés ajoutés aux Dommages
field-options-least-damage = blessures minimales d’un coup
word-order = ordre de jeu
