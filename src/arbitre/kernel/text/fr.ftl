## What is asked

ask-roll = { roll-asked }{ $need ->
        [none] {""}
       *[other] , à { $need }+
    }.
ask-roll-total = { roll-asked } : il faut { $goal } ou { $or_less ->
        [yes] moins
       *[no] plus
    }.
roll-asked = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "lance", "lancent") } { $dice }d{ $sides } ({ WORD($purpose) })
ask-draw = Quelle carte pioche { $side } ?
ask-draw-typed = { $side } pioche une carte.
ask-window = Une réaction de { $side } ?
ask-window-typed = { $side } peut réagir, ou passer.
ask-within = Quelles pièces sont à { $reach }″ ou moins de { $piece } ?

## The log

round-begins = Tour { $round } sur { $rounds }.
activates = { $side } active { $piece }.
roll-limited = Ce jet demande { $dice } dés. La limite est de { $limit } : les autres ne sont pas lancés.
rolled = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "lance", "lancent") } les dés ({ WORD($purpose) }) : { $faces }.
rolled-sum = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "lance", "lancent") } { $dice }d{ $sides } ({ WORD($purpose) }) : { $faces ->
        [none] { $total }
       *[other] { $dice ->
            [1] { $total }
           *[other] { $faces } → { $total }
        }
    }.
rolled-pool = { $piece ->
        [none] { $side }
       *[other] { $piece }
    } { AGREE($piece, "lance", "lancent") } { $dice }d{ $sides } ({ WORD($purpose) }), à { $need }+ : { $faces ->
        [none] {""}
       *[other] { $faces } →{" "}
    }{ $successes ->
        [one] { $successes } réussite
       *[other] { $successes } réussites
    }.
drew = { $side } pioche { $card }.
drew-unseen = { $side } pioche une carte.
wounded = { $piece } { AGREE($piece, "subit", "subissent") } { $wounds ->
        [one] 1 blessure
       *[other] { $wounds } blessures
    } (reste { $left } sur { $life }).
healed = { $piece } { AGREE($piece, "soigne", "soignent") } { $wounds ->
        [one] 1 blessure
       *[other] { $wounds } blessures
    } (reste { $left } sur { $life }).
removed = { $piece } { AGREE($piece, "est", "sont") } hors de combat.
state-given = { $piece } { AGREE($piece, "reçoit", "reçoivent") } l’état « { WORD($state) } » { duration }.
state-ends = { $piece } { AGREE($piece, "perd", "perdent") } l’état « { WORD($state) } ».
modified = { $piece } { AGREE($piece, "a", "ont") } { SIGNED($by) } en { WORD($figure) } { duration }.
duration = { $rounds ->
        [one] pour ce { sentence-round }
       *[other] pour { $rounds } { sentence-round }s
    }
effect-ends = { $ability } cesse d’agir sur { $piece }.
ability-triggered = { $piece } : { $ability } prend effet.
ability-text = { $ability }, à appliquer par les joueurs : { $text }
overridden = { $side } corrige l’arbitre{ $command ->
        [none] {""}
       *[other] {" "}pour { $command }
    }.
overridden-typed = { $side } corrige l’arbitre : { $command }
auto-pass = { $on ->
        [yes] { $side } laisse passer toutes les réactions facultatives.
       *[no] { $side } se voit de nouveau proposer les réactions facultatives.
    }
save-resumed = Une règle a changé depuis la sauvegarde : la partie reprend au début de l’étape en cours.
save-resumed-round = { $round ->
        [0] Une règle a changé depuis la sauvegarde : la partie reprend à son début.
       *[other] Une règle a changé depuis la sauvegarde : la partie reprend au début du { sentence-round } { $round }.
    }
tally-destroyed = { $side } a détruit { $points } { $points ->
        [one] point
       *[other] points
    }.
won = { $side } l’emporte.
drawn = La partie est nulle.

## Refusals

not-now = Ce n’est pas le moment. { $asked }
not-now-typed = « { $verb } » ne peut pas être joué maintenant. { $asked }
not-your-turn = Ce n’est pas à { $side } de jouer. { $asked }
not-your-side = Seul le camp { $side } peut régler cela.
not-an-option = Ce n’est pas l’un des choix possibles.
not-an-option-typed = Ce n’est pas l’un des choix possibles : { $options }.
not-one-of = « { $word } » n’est pas parmi : { $known }.
game-over = La partie est terminée.
command-empty = Tapez une commande.
command-several = Donnez une seule commande à la fois.
command-too-long = Une commande compte au plus { $limit } caractères.
command-incomplete = La commande est incomplète. Écrivez : { $usage }
command-unexpected-word = « { $word } » n’a pas sa place ici. Écrivez : { $usage }
unknown-verb = « { $word } » n’est pas une commande.{ did-you-mean }
unknown-piece = Aucune pièce ne s’appelle « { $word } ».{ did-you-mean }
did-you-mean = { $near ->
        [none] {""}
       *[other] {" "}Vouliez-vous dire : { $near } ?
    }
unknown-bot = Aucun robot ne s’appelle « { $word } ». Les robots sont : { $known }.
answer-range = Répondez par un nombre entier de { $low } à { $high }.
roll-count = Ce jet demande { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    }, et non { $given }.
roll-face = Un dé à { $sides } faces ne peut pas donner { $face }.
roll-total = Le résultat va de { $low } à { $high } ; { $total } est impossible.
roll-no-naturals = Aucune règle ne compte les 6 ni les 1 de ce jet.
roll-impossible = { $dice }d6 à { $need }+ ne peuvent pas donner ces nombres.
roll-both = Donnez les faces ou le résultat, pas les deux.
roll-needs-faces = Ce jet demande la face de chaque dé ({ $dice }).
roll-fixed = Le nombre de dés de ce jet ne peut pas être changé.
roll-no-target = Ce jet est une somme : il n’a pas de seuil.
no-such-power = { $piece } n’{ AGREE($piece, "a", "ont") } pas ce pouvoir.
no-such-power-typed = { $piece } { AGREE($piece, "n’a", "n’ont") } pas de pouvoir nommé « { $word } ».{ $known ->
        [none] {""}
       *[other] {" "}Ses pouvoirs : { $known }.
    }
power-conditions = { $piece } ne { AGREE($piece, "remplit", "remplissent") } pas les conditions de { $ability }.
power-takes-no-target = { $ability } ne prend pas de cible.
power-target = { $ability } demande une cible en jeu : { WORD($kind) }.
power-range = { $distance ->
        [none] { $target } { AGREE($target, "est", "sont") } hors de portée
       *[other] { $target } { AGREE($target, "est", "sont") } à { $distance }″
    }, et { $ability } porte à { $range }″.
no-odds = Ce jeu ne donne pas les chances d’une attaque.
no-free-actions = Ce jeu n’a pas d’actions gratuites.
place-it-first = { $piece } { AGREE($piece, "n’est", "ne sont") } pas en jeu. Remettez d’abord cette pièce sur la table.
place-it-first-typed = { $piece } n’est pas en jeu. Remettez d’abord cette pièce avec : forcer position { $id }
out-of-range = { $value } n’est pas compris entre { $low } et { $high }.
cannot-allow = Même une correction ne peut pas l’autoriser. { $why }
undo-nothing = Il n’y a rien à annuler.
undo-after-roll = Des dés ont été lancés depuis : il faut l’accord de l’adversaire pour annuler.
undo-not-yours = La dernière commande est celle de l’adversaire : il faut son accord pour l’annuler.
not-in-play = { $piece } { AGREE($piece, "n’est", "ne sont") } pas en jeu.

save-not-one = ce n’est pas une partie sauvegardée par Arbitre
save-too-new = elle vient d’un Arbitre plus récent (version { $version } du format ; celui-ci lit jusqu’à la { $known })
save-damaged = la sauvegarde est endommagée ({ $cause })

## Help

help-activate = Choisir la pièce qui agit.
help-pass = Décliner, ou passer son tour quand la règle le permet.
help-end = Terminer, ou décliner ce qui est proposé.
help-use = Utiliser un pouvoir d’une pièce.
help-roll = Donner les faces ou le résultat, ou laisser l’arbitre lancer.
help-roll-typed = Donner les faces (jet 6 5 2) ou le résultat (jet =2), ou laisser l’arbitre lancer (jet).
help-drew = Nommer la carte tirée de votre propre paquet.
help-card = Jouer une carte de votre main.
help-answer = Dire à l’arbitre ce qu’il y a sur la table.
help-answer-typed = Dire à l’arbitre ce qu’il y a sur la table : oui, non, un nombre, des pièces, ou aucun.
help-auto-pass = Laisser passer d’elles-mêmes les réactions facultatives, ou cesser de le faire.
help-override-wounds = Fixer les blessures subies par une pièce.
help-override-place = Poser une pièce quelque part, ou la remettre en jeu.
help-override-state = Donner un état à une pièce pour quelques tours ; 0 le retire.
help-override-side = Fixer les points d’un camp, ou l’un de ses compteurs.
help-override-action = Accorder une action gratuite à une pièce.
help-override-roll = Changer les dés du jet attendu, et leur seuil.
help-override-allow = Jouer une commande que l’arbitre a refusée.

## Words

word-red = Rouge
word-blue = Bleu
word-yes = oui
word-no = non
word-none = aucun
word-life = Vie
word-game-round = tour
word-points = points
word-card = carte
word-reroll = relance
word-deployment = déploiement
word-self = soi-même
word-ally = un allié
word-friend = soi-même ou un allié
word-enemy = un adversaire
word-other = l’autre partie
word-core = règle de base
word-reference = règle de référence
word-house = règle maison
