## La Puissance

might-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    } de Puissance
ask-surcharge = Il en coûtera à { $piece } { might-points } de plus. Payer, ou renoncer ?
surcharge = Il en coûtera à { $piece } { might-points } de plus.
might-free = { $piece } dépense { might-points } sans entamer sa réserve.
might-wasted = L’effort de { $piece } reste vain, et la Puissance engagée est perdue.

## Les actions héroïques

heroic-kind = { $phase ->
        [move] un mouvement héroïque
        [shoot] un tir héroïque
        [charge] une charge héroïque
       *[melee] un combat héroïque
    }
ask-heroic = { $side } : annoncer { heroic-kind }, pour agir avant tout le monde ?
ask-heroic-typed = { $side } peut annoncer { heroic-kind }, pour agir avant tout le monde, ou passer.
ask-heroic-fight = { $side } : annoncer un combat héroïque ou un duel ?
ask-heroic-fight-typed = { $side } peut annoncer un combat héroïque ou un duel, ou passer.
ask-occasion = { $side } : utiliser une règle spéciale{ $piece ->
        [none] {""}
       *[other] {" "}({ $piece }, { WORD($when) })
    } ?
ask-occasion-typed = { $side } peut utiliser une règle spéciale, ou passer{ $piece ->
        [none] {""}
       *[other] {" "}({ $piece }, { WORD($when) })
    }.
heroic = { $piece } annonce { heroic-kind } pour { $other }.
heroic-follows = { $piece } enchaîne gratuitement avec { heroic-kind }.
no-might = { $piece } n’est pas un héros de { $side } ayant assez de Puissance.
not-engaged = { $piece } n’{ AGREE($piece, "est", "sont") } au contact d’aucun ennemi.
heroic-already = { $piece } { AGREE($piece, "livre", "livrent") } déjà un combat héroïque.
no-command = { $piece } ne peut pas annoncer d’action pour { $other }.
out-of-command = { $other } { AGREE($other, "est", "sont") } à { $distance }″, et { $piece } commande à { $reach }″.
power-not-now = { $piece } ne { AGREE($piece, "peut", "peuvent") } utiliser { $ability } qu’au tour de { AGREE($piece, "son", "leur") } camp, en phase de { WORD($phase) }.
power-spent = { $piece } ne { AGREE($piece, "peut", "peuvent") } plus utiliser { $ability } pour le moment.
power-idle = { $ability } n’aurait aucun effet maintenant.

## L’initiative

initiative-bonus = { $side } : { SIGNED($by) } pour { $ability }, soit { $total }.

## Rejoindre et quitter

beyond-its-move = { $other ->
        [none] Ce point
       *[other] { $other }
    } est à { $distance }″ de l’endroit où { $piece } a commencé la phase, et son Mouvement est de { $most }″.
carried-too-far = { $other } { AGREE($other, "a", "ont") } emmené { $piece } à { $distance }″ de son point de départ, au-delà de son Mouvement de { $most }″ : impossible d’en sortir à ce tour.
leader-stays = { $piece } commande { $other }, et ne quitte jamais cette formation.
will-not-be-joined = { $piece } ne peut pas rejoindre { $other }, à cause de la règle { $ability }.

## Les duels

calls-duel = { $piece } annonce un duel héroïque.
ask-rival = { $piece } lance un défi. À quel héros ? { $side } choisit.
challenges = { $piece } défie { $other }.
stands-in = { $piece } relève le défi à la place de { $other }.
duel-score = { $piece } : { $die } au dé + Combat { $fight }{ $by ->
        [0] {""}
       *[other] {" "}{ SIGNED($by) } pour les capacités
    } = { $total }.
duel-drawn = Le duel est nul.
duel-won = { $piece } l’emporte de { $margin } sur { $other }.
duel-hits = { $piece } { $hits ->
        [0] ne subit aucune touche
        [one] subit 1 touche
       *[other] subit { $hits } touches
    }{ $count ->
        [0] {""}
       *[other] , et { $other } en { AGREE($other, "subit", "subissent") } { $count }
    }.
duelled-already = { $piece } a déjà lancé un défi à ce tour.
will-not-duel = { $piece } ne prend part à aucun duel, à cause de la règle { $ability }.
no-rival = { $other } n’est pas un héros ennemi au contact de { $piece }.

## La magie

casts = { $piece } lance { $ability }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }{ $need ->
        [none] {""}
       *[other] , à { $need }+
    }.
spell-undone = Le sort { $ability } se dissipe.
ask-resist = Le sort { $ability } vise { $piece }. { $side } : y opposer la Puissance d’un héros, sur { $need }+ ?
ask-resist-typed = Le sort { $ability } vise { $piece }. { $side } peut y opposer la Puissance d’un héros, sur { $need }+, ou passer.
resists = { $piece } oppose sa volonté de fer au sort { $ability }, à { $need }+.
will-result = { $resisted ->
        [yes] { $piece } résiste, et le sort { $ability } se dissipe.
       *[no] { $piece } ne résiste pas au sort { $ability }.
    }
cannot-resist = { $piece } n’est pas un héros de { $other } ayant assez de Puissance.
focuses = Il faut { $need }+ à { $piece } pour garder sa concentration et lancer un autre sort.
focus-result = { $kept ->
        [yes] { $piece } peut lancer un autre sort.
       *[no] { $piece } perd sa concentration, et ne lancera plus de sort à ce tour.
    }
not-a-spell = { $ability } n’est pas un sort.
not-a-spell-typed = { $ability } n’est pas un sort : donnez l’ordre « utiliser ».

## Erreurs dans les fichiers

heroes-only = seul un héros a « { $field } » : ajoutez kind = "hero"
spells-need-mastery = les sorts demandent une maîtrise (« mastery ») de 1 ou plus

## Aide

help-join = Faire entrer un héros dans une formation, à portée de Mouvement de l’endroit où il a commencé la phase.
help-leave = Faire sortir un héros de sa formation, à portée de Mouvement de l’endroit où il a commencé la phase.
help-heroic = Dépenser 1 point de Puissance pour que la formation d’un héros agisse, ou combatte, avant les autres.
help-duel = Dépenser 1 point de Puissance pour qu’un héros défie un héros ennemi au contact.
help-resist = Dépenser 1 point de Puissance pour qu’un héros annule, sur 4+, un sort qui vise sa formation.
help-use = Utiliser une action épique, ou une autre règle spéciale.

## Mots

word-use = utiliser
word-card = jouer
word-duel = duel
word-duel-table = coups du duel
word-resist = résister
word-will = Volonté de fer
word-focus = Concentration
word-epic = Puissance
word-surcharge = surcoût de Puissance
word-calls = à l’annonce d’une action
word-spends-might = en dépensant de la Puissance
word-challenged = face à un défi
word-wins-duel = en gagnant un duel
word-duel-ends = après un duel
word-casts = en lançant un sort
word-is-bewitched = face à un sort
word-free-might = Puissance gratuite
word-free-epic = actions épiques gratuites
word-might-cost = Puissance à payer
word-duel-dice = dés de duel
word-spell-strength = Force des sorts
word-command = Commandement
word-darkness = Ténèbres
word-ruin = Ruine
word-wilderness = Nature
word-rival = adversaire
word-formation = formation
