## What is asked

ask-first = { $side } a la Domination. Qui commence ?
ask-first-typed = { $side } a la Domination et désigne le camp qui active en premier.
ask-activate = { $side } : quel combattant activer ?
ask-activate-typed = { $side } active un combattant.
ask-action = Que fait { $piece }{ $pieces ->
        [none] {""}
       *[other] , aux prises avec { $pieces }
    } ?
ask-action-typed = { $side } choisit l’action de { $piece }, { $pieces ->
        [none] que personne n’engage
       *[other] aux prises avec { $pieces }
    }.
ask-free-action = { $piece } peut faire une action gratuite{ $verb ->
        [none] {""}
       *[other] {" "}: { WORD($verb) }
    }.
ask-move = Déplacer { $piece }, de { $most }″ au plus ?
ask-move-typed = { $piece } peut maintenant se déplacer de { $most }″ au plus, ou finir son action.
ask-owed-move = { $piece } a tiré en mouvement, et doit maintenant se déplacer, de { $most }″ au plus.
ask-in-sight = Lesquels sont en vue de { $piece } ?
ask-strike = Quel combattant de { $side } attaque { $piece } ?
ask-target = Sur qui porte l’attaque de { $piece } ?
ask-order = L’ordre de ces effets compte, et { $side } a la Domination. Lequel vient ensuite ?
ask-power = Un pouvoir à utiliser pour { $side } ?
ask-power-typed = { $side } peut utiliser un pouvoir, ou passer.
ask-hand-over = Un dernier ordre de { $side }, avant d’en finir avec { $piece } ?
ask-hand-over-typed = { $side } peut donner un dernier ordre, ou finir l’activation de { $piece }.
ask-vae-victis = Un Vae victis de { $side }, pour aider { $piece } en { WORD($figure) } ?
ask-vae-victis-typed = { $side } peut acheter jusqu’à { $most } en { WORD($figure) } pour { $piece } par un Vae victis, ou passer.
ask-apparition = Où apparaît { $piece }, à { $reach }″ au plus de { $other } ?
ask-sees = Est-ce que { $piece } voit toujours { $target } ?

## The log

command-restored = { $side } a { $command } en Commandement.
command-gained = { $side } gagne { $command } en Commandement.
domination-by-strength = { $side } a la Domination : Commandement et combattants font { $own }, contre { $rival }.
domination-by-kills = { $side } a la Domination : { $own } à { $rival } en adversaires tués au tour précédent.
domination-kept = { $side } garde la Domination : { $own } à { $rival } en adversaires tués au tour précédent.
goes-first = { $side } doit activer en premier.
passes = { $side } passe : il lui en reste { $own } à activer, contre { $rival }.
inferred = Ce déplacement est une action de type « { WORD($verb) } ».
free-action = { $piece } fait une action gratuite.
free-action-declined = { $piece } renonce à son action gratuite.
free-action-lost = { $piece } n’est pas en mesure de faire son action gratuite ({ WORD($verb) }).
acts = { $piece } { $action ->
        [walk] marche
        [run] court
        [assault] donne l’assaut à { $target }
        [charge] charge { $target }
        [withdraw] se replie
        [flee] fuit
        [melee] combat { $target } en mêlée
        [aim] vise { $target }, en visée { $mobile ->
            [yes] mobile
           *[no] statique
        }
        [concentrate] se concentre
        [concentrate-engaged] se concentre au contact, à −1 en Combat et −1 en Défense
        [focus] se focalise
        [focus-engaged] se focalise au contact, à −1 en Défense
        [wait-active] attend, et ripostera
        [wait-passive] attend, sans riposter
       *[wait] attend
    }.
stays-put = { $piece } reste sur place.
path-lost = { $piece } ne peut plus suivre le chemin annoncé.
provoked = { $piece } attaque { $target }, { $riposte ->
        [yes] qui riposte
       *[no] sans riposte
    }.
attack-lapses = { $piece } ne peut plus atteindre { $target }.
shot-spoilt = { $piece } est maintenant aux prises avec { $pieces }, et perd son tir.
reckoning = { $piece } a { $total } en { WORD($figure) } : { $printed } sur sa carte{ $action ->
        [0] {""}
       *[other] , { SIGNED($action) } pour son action
    }{ $support ->
        [0] {""}
       *[other] , { SIGNED($support) } pour les contacts
    }{ $effects ->
        [0] {""}
       *[other] , { SIGNED($effects) } par des capacités
    }.
covered = { $piece } est à couvert : +{ $protection } en Protection.
damage = { $piece } touche { $target } { $hits } fois : dégâts { $damage }{ $protection ->
        [0] {""}
       *[other] , moins { $protection } de Protection
    }.
vae-victis = { $side } crie Vae victis pour { $cost } de Commandement : +{ $points } pour { $piece }.
vae-soli = { $side } crie Vae soli pour { $cost } de Commandement, et rejoue.
power-used = { $piece } utilise { $ability }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }{ $cost ->
        [0] {""}
       *[other] , pour { $cost } de Commandement
    }.
interrupted = { $piece } est interrompu : { $ability } reste sans effet, et son coût reste payé.
power-lapses = { $piece } ne peut plus viser { $target } : { $ability } reste sans effet, et son coût reste payé.
attack-averted = { $piece } n’attaque finalement pas { $target }.
no-riposte = { $piece } ne peut pas riposter, à cause de { $ability }.
hits-changed = Des capacités font passer les touches de { $piece } de { $rolled } à { $hits }.
spared = { $piece } s’accroche à la vie.
nerve-tested = { $piece } { $passed ->
        [yes] réussit
       *[no] rate
    } son test de Sang-froid : { $score } contre { $nerve }.
summoned = { $piece } invoque { $other }.
no-room-to-summon = Il n’y a pas de place près de { $piece } pour { $other }.
burns = { $piece } brûle.
resolution-begins = Résolution.
objective-scored = { $side } tient l’objectif { $objective } à { $own } contre { $rival }, et marque { $points } ({ $total } en tout).
tally = { $side } : { $points } aux objectifs, { $kills } en adversaires tués.

## Refusals

first-must-act = { $side } doit jouer en premier, et ne peut pas passer.
cannot-pass = { $side } ne peut passer qu’en infériorité numérique : il lui en reste { $own } à activer, contre { $rival }.
not-your-piece = C’est à { $side } de jouer, et { $piece } n’est pas de ce camp.
already-activated = { $piece } a déjà agi ce tour-ci.
must-act = { $piece } doit faire une action, ne serait-ce qu’une attente.
free-action-only = La seule action gratuite de { $piece } est : { WORD($verb) }.
needs-free = { $piece } est aux prises avec { $pieces }, et l’action « { WORD($verb) } » demande un combattant libre.
needs-engaged = Personne n’engage { $piece }, et cette action demande un combattant engagé.
needs-engaged-typed = Personne n’engage { $piece }, et l’action « { WORD($verb) } » demande un combattant engagé.
needs-engaging = { $piece } n’engage personne : il faut d’abord un assaut ou une charge.
needs-enemy = { $target } n’est pas un adversaire en jeu.
no-contact-weapon = { $piece } n’a pas d’arme de contact.
no-ranged-weapon = { $piece } n’a pas d’arme à distance.
pinned = Plusieurs adversaires engagent { $piece } ({ $pieces }) : aucun déplacement en mêlée.
engaged-stays = Un adversaire engage { $piece } : aucun déplacement pendant sa concentration.
before-or-after = On se déplace avant ou après, jamais les deux.
before-or-after-typed = On se déplace avant (depuis) ou après (mobile), jamais les deux.
must-move = Cette action oblige { $piece } à se déplacer. Pour rester sur place, attendez.
already-touching = { $piece } touche déjà { $target }, or un assaut ou une charge demande un vrai déplacement. Pour frapper sur place, faites une mêlée.
move-owed = { $piece } a profité d’une visée mobile, et doit donc se déplacer.
action-forbidden = { $ability } interdit à { $piece } cette action ({ WORD($verb) }){ $target ->
        [none] {""}
       *[other] {" "}contre { $target }
    }.
lacks-fury = Cela coûte { $cost } de Fureur, et { $piece } en a { $fury }.
nowhere-to-go = { $piece } n’a nulle part où aller.
nobody-in-reach = { $piece } n’a aucun adversaire assez proche pour cette action ({ WORD($verb) }).
lemure-double = { $piece } est un lémure, qui ne double jamais son déplacement : pas de { WORD($verb) }.
stunned = { $piece } a l’état « sonné », et ne peut qu’attendre.
immobilised = { $piece } a l’état « immobilisé », et ne peut pas se déplacer.
not-an-engager = { $other } n’engage pas { $piece }. Ceux qui l’engagent : { $pieces }.
shot-out-of-range = { $distance ->
        [none] { $target } est trop loin
       *[other] { $target } est à { $distance }″
    }, et { $piece } tire à { $range }″.
shot-unseen = { $piece } ne voit pas { $target }.
shot-not-nearest = { $other } est plus proche ({ $nearer }″ contre { $distance }″), sans être à couvert ni au contact d’un adversaire.
cannot-pay = Cela coûte { $cost } de Commandement, et { $side } en a { $command }.
no-officer = { $side } n’a plus d’officier en vie.
vae-soli-running = On ne peut pas enchaîner un autre Vae soli avant de rendre la main.
vae-soli-pointless = Un Vae soli demande un autre combattant à activer, et un adversaire qui ait encore à jouer.
vae-soli-must-act = { $side } a payé un Vae soli, et doit activer.
vae-soli-another = Un Vae soli active une autre pièce que { $piece }.
vae-victis-too-much = Un Vae victis achète au plus { $most } points.
power-spent = { $piece } a déjà utilisé { $ability } ce tour-ci.
power-timing = { $ability } est un pouvoir { $use ->
        [passive] passif : il s’utilise pendant l’activation de { $piece }
        [active] actif : { $piece } doit se concentrer
        [exhausting] exténuant : { $piece } doit se focaliser
       *[free] libre : il ne prend pas d’action
    }.
power-timing-typed = { $ability } est un pouvoir { $use ->
        [passive] passif : il s’utilise pendant l’activation de { $piece }
        [active] actif : { $piece } doit se concentrer
        [exhausting] exténuant : { $piece } doit se focaliser
       *[free] libre : il se joue avec « utiliser »
    }.
no-power-of-kind = { $piece } n’a pas de { WORD($use) }.
no-such-lemure = Ce lémure n’attend pas d’être invoqué.{ $pieces ->
        [none] {""}
       *[other] {" "}En attente : { $pieces }.
    }
summoned-too-far = { $piece } serait à { $distance }″ de { $other }, et doit apparaître à { $reach }″ au plus.

gain-too-late = le Commandement gagné à la résolution est perdu dès l’entretien : écrivez `when = "upkeep"`
options-contradict = `{ $first }` contredit `{ $second }`
no-formations = ce jeu n’a pas de formation où placer une pièce
only-lemures-summoned = seul un lémure peut être invoqué
nobody-to-summon = toutes les pièces de ce camp attendent d’être invoquées : aucune ne pourra jouer

## Help

help-first = Avec la Domination, désigner le camp qui active en premier.
help-move = Suivre un chemin. Si l’action n’est pas nommée, c’est la moins coûteuse qui convienne.
help-walk = Se déplacer de son DPT au plus, sans toucher d’adversaire.
help-run = Se déplacer du double de son DPT au plus, sans toucher d’adversaire.
help-assault = Aller au contact dans la limite du DPT, pour une passe d’armes.
help-charge = Aller au contact dans le double du DPT, pour une passe d’armes à −1 en Combat.
help-withdraw = Subir une attaque sans riposte, puis se déplacer de son DPT au plus.
help-flee = Subir une attaque sans riposte, puis se déplacer du double de son DPT au plus.
help-melee = Une passe d’armes au contact, après avoir tourné autour de l’adversaire si on le veut.
help-aim = Tirer, en se déplaçant avant (depuis) ou après (mobile) si on le veut.
help-concentrate = Utiliser un pouvoir actif ; un combattant libre peut bouger avant (depuis) ou après (mobile).
help-focus = Utiliser un pouvoir exténuant, sans bouger.
help-wait = Ne rien faire. Un combattant engagé est attaqué, et riposte sauf en attente passive.
help-strike = Choisir le combattant qui porte l’attaque provoquée.
help-target = Choisir l’adversaire attaqué, parmi ceux au contact.
help-resolve = Choisir l’effet qui se résout ensuite.
help-vae-soli = Payer en Commandement pour activer aussitôt un autre combattant.
help-vae-victis = Payer en Commandement pour ajouter des dés à cette attaque.

## Words

word-hell-dorado = Hell Dorado
word-upkeep = entretien
word-actions = actions
word-resolution = résolution
word-dominance = Domination
word-move = Déplacement
word-combat = Combat
word-shooting = Tir
word-defence = Défense
word-protection = Protection
word-command = Commandement
word-damage = Dégâts
word-ranged = À distance
word-range = Portée
word-rerolls = relance
word-officer = officier
word-lemure = lémure
word-engaged = engagé
word-stunned = sonné
word-immobilised = immobilisé
word-burning = en feu
word-regenerating = régénération
word-free = pouvoir libre
word-passive = pouvoir passif
word-active = pouvoir actif
word-exhausting = pouvoir exténuant
word-activation = à son activation
word-wounds = quand il blesse
word-wounded = quand il est blessé
word-kills = quand il tue
word-activation-ends = à la fin de son activation
word-moves = après un déplacement
word-attacks = quand il attaque
word-attacked = quand il est attaqué
word-hits = touches
word-hit = quand il est touché
word-struck-down = quand il est abattu
word-evades = quand il est manqué
word-assaulted = assailli
word-charged = chargé
word-leaving = en repli ou en fuite
word-parting-blow = coup sur un fuyard
word-static-shot = sous une visée statique
word-mobile-shot = sous une visée mobile
word-activated = activé
word-dominant = dominant
word-nerve = Sang-froid
word-fury = Fureur
word-riposte = riposte
word-control = zones de contrôle
word-provoke = attaques provoquées
word-interrupted = interruption
word-outnumbered = sous-nombre
word-nearest = cible la plus proche
word-summon = invocation
word-attack = attaque
word-inflicted = blessures infligées
word-sixes = 6
word-needs-ranged = une arme à distance
word-needs-damage = une arme de contact
word-needs-active = un pouvoir actif
word-needs-exhausting = un pouvoir exténuant
word-needs-no-lemure = le déplacement doublé, qu’aucun lémure n’a
word-human = Humain
word-demon = Démon
word-attacking = attaquant
word-defending = défenseur
word-in-melee = au contact
word-shot = lors d’un tir
word-static = visée statique
word-mobile = visée mobile
word-half-life = à la moitié de sa vie
word-walk = marche
word-run = course
word-assault = assaut
word-charge = charge
word-withdraw = repli
word-flee = fuite
word-melee = mêlée
word-aim = visée
word-concentrate = concentration
word-focus = focalisation
word-wait = attente
word-vae-soli = Vae soli
word-vae-victis = Vae victis
word-volatile = Explosif

## The army editor’s forms

field-base = socle (mm)
field-damage = dégâts pour 1 à 5 touches
field-ranged = arme de tir
field-wounded = autres valeurs une fois blessé
field-summon = invoque un lémure

field-options-vae-soli-cost = coût de Vae Soli
field-options-vae-soli-chain = Vae Soli de suite
field-options-vae-victis-cost = coût d’un point de Vae Victis
field-options-vae-victis-most = Vae Victis par attaque, au plus
field-options-melee-slide = déplacement d’une mêlée (× DPT)
field-options-support = Combat par allié en appui
field-options-outnumbered = Combat perdu par ennemi en plus
field-options-best-defence = meilleure Défense
field-options-worst-defence = pire Défense
field-options-cover = Protection d’un couvert
field-options-control = largeur d’une zone de contrôle, en pouces
field-options-burning = blessures par tour, en feu
field-options-regenerating = blessures régénérées par tour
field-options-objective-reach = portée d’un objectif, en pouces
field-options-summoning-reach = portée d’une invocation, en pouces
