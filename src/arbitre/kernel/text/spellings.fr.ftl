verb-activate = activer
verb-pass = passer, passe
verb-end = fin, finir
verb-use = utiliser
verb-roll = jet, lancer
verb-drew = pioche
verb-card = carte
verb-override-wounds = forcer blessures
verb-override-place = forcer position
verb-override-state = forcer état
verb-override-side = forcer camp
verb-override-action = forcer action
verb-override-remove = forcer retrait
verb-override-add = forcer ajout
verb-override-roll = forcer jet
verb-override-allow = forcer autoriser
verb-override-reminder = forcer rappel
verb-override-effect = forcer effet
verb-override-cards = forcer cartes
verb-override-instead = forcer remplacement
verb-override-stop = forcer arrêt
verb-concede = abandonner, abandon
verb-by-hand = à-la-main
verb-auto-pass = passe-auto
verb-answer = réponse, répondre
verb-pick = désigner
verb-choose = choisir

keyword-sixes = six
keyword-ones = as
keyword-face = cap

choice-on = oui
choice-off = non
choice-draw = piocher
choice-discard = défausser
choice-recover = reprendre
choice-search = chercher

# In files.
boolean-true = vrai, oui
boolean-false = faux, non
value-none = aucun, aucune
unit-inch = pouce, pouces
