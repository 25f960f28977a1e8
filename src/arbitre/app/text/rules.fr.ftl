## The fields of a clause

field-clause-use = s’utilise comme pouvoir
field-clause-when = se déclenche
field-clause-who = quand cela arrive à une autre pièce
field-clause-within = …à cette distance au plus
field-clause-if = seulement si
field-clause-unless = sauf si
field-clause-other-if = seulement si l’autre partie…
field-clause-with = seulement avec l’arme
field-clause-optional = facultatif
field-clause-by = qui choisit
field-clause-again = peut être payé plusieurs fois
field-clause-cost = coût
field-clause-uses = nombre d’usages
field-clause-per = usages comptés
field-clause-chance = résultat requis au dé
field-clause-target = cible
field-clause-targets = nombre de cibles
field-clause-target-if = seulement si la cible…
field-clause-target-has = capacité requise de la cible
field-clause-range = portée
field-clause-aura = toutes dans un rayon
field-clause-each = toutes, où qu’elles soient
field-clause-around = mesuré depuis
field-clause-sight = exige une ligne de vue
field-clause-modify = bonus ou malus
field-clause-for-each = une fois par pièce
field-clause-set = fixe une valeur
field-clause-at-least = porte une valeur à
field-clause-at-most = plafonne une valeur à
field-clause-reroll = relances
field-clause-forbid = interdit
field-clause-waive = ignore une règle
field-clause-grant = confère des capacités
field-clause-suppress = retire des capacités
field-clause-rounds = durée en tours
field-clause-until = autre durée
field-clause-heal = blessures soignées
field-clause-wounds = blessures infligées
field-clause-destroy = retire du jeu
field-clause-state = état donné
field-clause-cure = état retiré
field-clause-gain = gagne ou perd
field-clause-free-action = action gratuite
field-clause-draw = cartes piochées
field-clause-discard = cartes défaussées
field-clause-take = prend une carte en main
field-clause-detach = prend fin, si elle a été conférée
field-clause-instead = remplace l’effet habituel
field-clause-times = multiplié par
field-clause-plus = plus
field-clause-limit = sans dépasser
field-clause-remind = laissé aux joueurs
field-clause-test = test à passer
field-clause-passed = en cas de réussite
field-clause-failed = en cas d’échec
field-clause-roll = jet sur une table
field-clause-outcomes = lignes de la table
field-clause-from = à partir d’un jet de
field-clause-choose = un choix entre plusieurs options
field-clause-choices = nombre d’options choisies
field-clause-then = et ensuite
field-clause-later = plus tard, sur un événement
field-clause-kind = genre de capacité
field-clause-starts-with = commence la partie avec
field-clause-in-profile = déjà comptée dans le profil
field-clause-clauses = autres clauses
field-clause-rule = règle de la bibliothèque
field-clause-parameters = paramètres
field-clause-text = texte pour les joueurs

## The fields of a condition

field-requirement-of = cela concerne
field-requirement-is = il s’agit de
field-requirement-some = il y a en jeu
field-requirement-fallen = a quitté le jeu
field-requirement-within = à cette distance au plus
field-requirement-keyword = a l’un de ces mots-clés
field-requirement-has = a l’une de ces capacités
field-requirement-all = toutes ces conditions
field-requirement-any = l’une de ces conditions
field-requirement-not = aucune de ces conditions

## Around the rules

field-keywords = mots-clés
field-search-from = cherchée dans
field-search-among = parmi ces cartes ou ces genres
field-army-abilities = capacités du camp
field-army-rules = ses propres règles
field-army-edition = édition des règles
field-parameter-by = valeur
field-parameter-of = contre
field-parameter-within = distance

## The words of the grammar, in menus

word-deck = la pioche
word-discards = la défausse
menu-this-piece = cette pièce
menu-party-owner = le porteur de la capacité
menu-party-other = l’autre partie
menu-party-host = la pièce qui l’abrite
menu-party-subject = la pièce à qui c’est arrivé
menu-party-picked = la dernière pièce choisie
menu-kin-ally = une autre pièce amie
menu-kin-friend = une pièce amie, ou elle-même
menu-kin-enemy = une pièce ennemie
menu-kin-any = n’importe quelle pièce
menu-target-self = elle-même
menu-target-host = { menu-party-host }
menu-target-subject = { menu-party-subject }
menu-target-picked = { menu-party-picked }
menu-target-other = { menu-party-other }
menu-target-ally = { menu-kin-ally }
menu-target-friend = { menu-kin-friend }
menu-target-enemy = { menu-kin-enemy }
menu-target-any = { menu-kin-any }
menu-by-opponent = l’adversaire

no-rules-in-file = { $word } ne contient aucune règle pour ce jeu. Une bibliothèque nomme son jeu dans ruleset, et a une table [rules.NOM] par règle.
