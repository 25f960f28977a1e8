ask-occasion = Un ordre ou une carte pour { $side } ? ({ $piece ->
        [none] { $subject }
       *[other] { $piece }
    } : { $when ->
        [activation] en s’activant
        [attacks] en attaquant
       *[other] { WORD($when) }
    })
ask-occasion-typed = { $side } peut donner un ordre ou jouer une carte, ou passer ({ $piece ->
        [none] { $subject } : { WORD($when) }
       *[other] { $piece } : { WORD($when) }
    }).
side-name = { $side }
ask-pick = Quelle cible choisit { $side } pour { $ability } ?
help-pick = Choisir la pièce que touche un effet.

card-played = { $side } joue { $card }.
card-discarded = { $side } défausse { $card }.
took-from-discards = { $side } reprend { $card } dans sa défausse.
took-from-deck = { $side } prend { $card } dans sa pioche.
took-from-deck-unseen = { $side } prend une carte dans sa pioche.
ask-take-card = Quelle carte prend { $side } ?
ask-discard-card = Quelle carte défausse { $side } ?
card-in-pile = { $card }{ $pile ->
        [deck] , dans la pioche
        [discards] , dans la défausse
       *[hand] {""}
    }
ability-cancelled = L’effet de { $ability } est annulé.
token-placed = { $piece } { AGREE($piece, "reçoit", "reçoivent") } le pion « { WORD($state) } ».
effect-given = { $piece } { AGREE($piece, "est", "sont") } sous l’effet de { $ability }.
effect-figure = { $piece } : { SIGNED($by) } en { WORD($figure) }.
effect-switch = { $piece } : { WORD($figure) }.
immune = { $piece } ne { AGREE($piece, "peut", "peuvent") } pas recevoir « { WORD($state) } ».

reaction-target = { $ability } demande l’une de ces cibles : { $pieces }.
reaction-unknown = Cela ne peut pas servir maintenant.
reaction-unknown-typed = « { $word } » ne peut pas servir maintenant. Ce qui le peut : { $known }.
card-not-in-hand = Cette carte n’est pas dans votre main.
card-not-in-hand-typed = « { $word } » n’est pas dans votre main.
card-not-now = La carte { $card } ne peut pas être jouée maintenant.
ability-no-other-party = « { $when } » ne met en jeu aucune autre partie

word-ability = une capacité
word-cards = cartes
word-pick = désigner

counter-changed = { $piece ->
    [none] { $side }
   *[other] { $piece }
} : { SIGNED($by) } { WORD($counter) }, soit { $now }.
figure-set = { $piece } : { WORD($figure) } vaut { $how ->
    [least] au moins
    [most] au plus
   *[set] désormais
} { $value }.
side-ability-triggered = { $side } : { $ability } prend effet.
chain-cut = { $limit } capacités se sont déclenchées en chaîne : la chaîne s’arrête là.
ask-roll-for-ability = { $side } lance { $dice }d{ $sides } ({ $ability }){ $need ->
        [none] {""}
       *[other] , à { $need }+
    }.
rolled-sum-for-ability = { $side } lance { $dice }d{ $sides } ({ $ability }) : { $faces ->
        [none] { $total }
       *[other] { $dice ->
            [1] { $total }
           *[other] { $faces } → { $total }
        }
    }.
rolled-pool-for-ability = { $side } lance { $dice }d{ $sides } ({ $ability }), à { $need }+{ $faces ->
        [none] {""}
       *[other] {" "}: { $faces }
    }.
ability-score = { $ability } : le résultat est de { $score }{ $bonus ->
        [0] {""}
       *[other] {" "}({ SIGNED($bonus) } au jet)
    }{ $idle ->
        [yes] , sans effet
       *[no] {""}
    }.
ability-idle = { $ability } : aucun effet.
ask-choose = Quel effet choisit { $side } pour { $ability } ?
ask-apply = { $side } : appliquer cet effet de { $ability } ?
ask-apply-typed = { $side } peut appliquer cet effet de { $ability }, ou passer.
help-choose = Prendre l’une des options d’une capacité, par son numéro.
power-invoked = { $piece } { AGREE($piece, "utilise", "utilisent") } { $ability }{ $target ->
        [none] {""}
       *[other] {" "}sur { $target }
    }.
power-exhausted = { $piece } ne { AGREE($piece, "peut", "peuvent") } plus utiliser { $ability } pour l’instant.
power-unaffordable = { $piece } { AGREE($piece, "n’a", "n’ont") } pas de quoi payer { $ability }, qui coûte { $cost }.
counter-amount = { $amount } en { WORD($counter) }
power-sight = { $piece } { AGREE($piece, "doit", "doivent") } voir la cible de { $ability }.

## Faults in a file

ability-use-first = « use » s’écrit en tête d’une capacité, et non parmi ses « clauses »
amount-unreadable = « { $amount } » n’est pas une quantité ; écrivez par exemple « 2 », « d6 + 4 » ou « 2 * ranks »
amount-no-dice = aucun dé ne peut être lancé ici pour « { $amount } »
condition-empty = cette condition ne dit rien
effect-list = « { $field } » attend une liste de ces mots : { $known }
effect-value = « { $field } » attend { $amount ->
    [yes] une quantité
   *[no] true ou false
}
ends-at-once = cet effet finirait avec le tour avant d’avoir servi ; donnez-lui « rounds = 2 »
figure-is-own = seule une capacité permanente de la pièce elle-même peut modifier « { $word } »
never-applies = « { $condition } » n’est jamais vrai quand « { $word } » entre en jeu : cela ne changerait rien
never-holds = ses conditions ne sont jamais réunies quand « { $word } » entre en jeu : elle ne ferait rien
no-power-in-state = une pièce dans l’état « { WORD($state) } » ne peut pas utiliser de pouvoir
not-in-a-branch = « { $field } » appartient à une clause entière, et non à celle qui découle d’une autre
not-in-this-game = ce jeu n’a pas l’usage de « { $field } »
only-in-if = « { $word } » décrit le moment et non une pièce : sa place est dans « if »
outcomes-need-scores = chacun des « outcomes » doit avoir son propre « from », le plus petit jet qui le donne
owner-lacks = « { $word } » ne ferait rien pour cette pièce : il lui faut { WORD($needs) }
rule-circle = la règle « { $rule } » se confère elle-même, ou confère des règles sur trop de niveaux
side-has-no-power = seule une pièce a des pouvoirs ; donnez à la capacité d’un camp un « when », avec « optional = true »
unknown-rule = aucune règle ne s’appelle « { $word } » ; règles connues : { $known }
unknown-rule-near = aucune règle ne s’appelle « { $word } » ; vouliez-vous dire « { $nearest } » ?
