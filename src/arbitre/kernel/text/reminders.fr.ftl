ask-corrections = { $side } applique { $ability } à la main. Faites les corrections nécessaires, puis continuez.
ask-corrections-typed = { $side } applique { $ability } à la main, par des corrections, puis passe.
nothing-by-hand = L’arbitre applique { $ability } en entier. Pour vous en charger, faites-en d’abord un rappel.
by-hand-unknown = Ce n’est ni une carte de votre main, ni une capacité de cette pièce.
by-hand-unknown-typed = « { $word } » n’est pas dans votre main. Pour la capacité d’une pièce, nommez la pièce à sa suite.
reminder-already = { $on ->
    [yes] { $ability } est déjà un rappel.
   *[no] L’arbitre applique déjà { $ability }.
}
effect-off-table = { $piece } { AGREE($piece, "n’est", "ne sont") } pas sur la table.

help-by-hand = Jouer tout de suite une carte, ou la capacité d’une pièce, que les joueurs doivent appliquer.
help-override-reminder = Laisser une règle ou une carte aux joueurs, ou la rendre à l’arbitre.
help-override-effect = Infliger des touches ou un test à une pièce, ou lui donner un bonus.
help-override-cards = Faire piocher ou défausser un camp, ou lui faire prendre une carte de sa défausse ou de son paquet.
help-override-instead = Sauter la suite habituelle d’un déclencheur, comme pour une carte qui la remplace ou l’annule.

word-slot-trigger = DÉCLENCHEUR
word-slot-ability = CAPACITÉ
word-slot-owner = PIÈCE
word-slot-amount = N
word-correction = Correction

correction-wounds = Subit { $amount ->
    [one] 1 blessure
   *[other] { $amount } blessures
}
cue-wounds = subi … # blessure, inflige … # blessure, subi … blessure, perd # point de vie
correction-heal = Récupère { $amount ->
    [one] 1 blessure
   *[other] { $amount } blessures
}
cue-heal = restaure … #, soigne … #, récupère … # blessure, restaure, soigne
correction-state = Reçoit l’état « { WORD($word) } »
cue-state = { WORD($word) }
correction-cure = Perd l’état « { WORD($word) } »
cue-cure = retire … jeton, n’est plus
correction-action = Action gratuite : { WORD($word) }
cue-action = effectue … { WORD($word) }, { WORD($word) } gratuit
correction-instead = Ce qui est remplacé ou annulé n’a pas lieu
cue-instead = remplace, annule, au lieu, à la place
correction-points = { SIGNED($amount) } au score
cue-points = # point de victoire, # points de victoire
correction-draw = Pioche { $amount ->
    [one] une carte
   *[other] { $amount } cartes
}
cue-draw = pioche # carte, pioche … carte
correction-discard = Défausse { $amount ->
    [one] une carte
   *[other] { $amount } cartes
}
cue-discard = défausse # carte, défausse une carte
correction-recover = Reprend une carte de sa défausse
cue-recover = votre défausse, pile de défausse
correction-search = Prend une carte de son paquet
cue-search = cherche … paquet, cherche … pioche
