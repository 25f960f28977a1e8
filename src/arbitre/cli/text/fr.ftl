## La ligne de commande

usage-missing = Il manque { $option }. Voir : { $command } --help
usage-value = La valeur de { $option } ne convient pas. Voir : { $command } --help
usage-unknown = L’option { $option } n’existe pas.{ did-you-mean } Voir : { $command } --help
usage-wrong = Cette ligne de commande est incorrecte ({ $detail }). Voir : { $command } --help
scenario-missing = Nommez un scénario ou une sauvegarde. Pour la liste des scénarios fournis : arbitre play
scenarios-next = Pour en jouer un : arbitre play { $id } --seat { $seat }=tactician --lang fr
seat-form = --seat attend un camp et un robot, comme { $example }=tactician, et non « { $word } ».
seat-unknown = --seat : aucun camp ne s’appelle « { $word } ». Les camps sont : { $known }.
seat-twice = --seat donne { $word } à deux joueurs.
contradicts-save = { $file } : cette partie n’a pas commencé avec { $option } { $value }. Retirez { $option } pour la reprendre.
save-over-other = { $file } : ce fichier n’est pas une sauvegarde, il reste donc intact. Choisissez un autre nom.
save-over-other-game = { $file } : ce fichier contient une autre partie, il reste donc intact. Choisissez un autre nom, ou jouez avec --save { $file } --overwrite.
save-replace = { $file } contient déjà une partie. La remplacer ? (oui/non)
script-refused = { $file } : ligne { $line } : [{ $rule }] { $reason }
script-ended = Le script est terminé. { $asked }

## La vérification des fichiers

quoted-name = { $name ->
        [none] {""}
       *[other] {" "}« { $name } »
    }
sound-scenario = { $file } : scénario { $ruleset }{ quoted-name } valide, en { $rounds ->
        [one] 1 tour
       *[other] { $rounds } tours
    }. Pièces : { $forces }.
sound-army = { $file } : armée { $ruleset }{ quoted-name } valide, de { $count ->
        [one] 1 pièce
       *[other] { $count } pièces
    }{ $points ->
        [0] {""}
       *[other] {" "}et { score }
    }.
sound-save = { $file } : sauvegarde { $ruleset }{ quoted-name } valide, au tour { $round } sur { $rounds }. { $now }

## Le manuel

rules-index = Pour lire une règle, ou tout le manuel d’un jeu : arbitre rules ID --lang fr
unknown-rule = Aucune règle ne s’appelle « { $word } ».{ did-you-mean } Pour l’index : arbitre rules --lang fr

## L’accueil

seat-humans = Vous jouez { $names }.
seat-bot = { $name } est le robot { $bot }.
win-limit = { $rounds ->
        [one] 1 tour
       *[other] { $rounds } tours
    }
win-points = Gagne qui a le plus de points après { win-limit }{ $points ->
        [0] {""}
       *[other] , ou le premier à { $points }
    }.
win-destroy = Pour gagner, détruisez l’adversaire, ou infligez le plus de pertes en { win-limit }.
win-rule = La partie dure { win-limit } au plus.
win-see = Voir : règle { $rule }
welcome-help = Tapez une commande ou son numéro ; Tab complète. Aussi : aide, options, conseil.

## Le plateau

round = { $name } { $round } sur { $rounds }
fact = { $name } : { $value }
score = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cards-held = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
sequence-title = { $name } :
roster-waiting = à venir :
roster-out = hors jeu :
terrain-blocking = bloquant
terrain-cover = couvert
terrain-difficult = difficile
terrain-impassable = infranchissable
legend-objective = objectif
legend-zone = zone de { $name }, de { $low } à { $high }
legend-hands = ● main prête  ○ a servi  * arme de tête
legend-activated = a joué
card-at = en { $at }
card-out = hors jeu
card-waiting = pas encore en jeu
card-changed = ({ $printed } de base ; { $causes })
card-if-in-range = (si à portée)
card-granted = conférée
card-suppressed = perdue pour l’instant
card-places = à venir : { $unseen }, dans la défausse : { $discarded }
card-attached = attachée à { $ids }
likely-corrections = Pour appliquer { $name }, peut-être :
muted = { $ids ->
        [none] Rien n’est en sourdine.
       *[other] En sourdine : { $ids }. La partie ne s’y arrêtera plus.
    }
card-used = { $count ->
        [one] (utilisé)
       *[other] (utilisé { $count } fois)
    }
hand = { $count ->
        [0] { $name } n’a aucune carte en main.
       *[other] Main de { $name } :
    }
hand-hidden = Pour voir vos cartes et comment les jouer, à l’abri des regards : main
refused-in-secret = Ce n’est pas jouable. Pour voir ce qui l’est, à l’abri des regards : main
result-won = Fin de la partie : { $name } gagne.
result-draw = Fin de la partie : match nul.

## L’invite

no-such-option = Il n’y a pas d’option { $number } : elles vont de 1 à { $count }.
hint = Le tacticien jouerait : { $command }
no-hint = Seuls les dés ou la table peuvent répondre.
measure-what = Donnez deux pièces ou points, par exemple : mesurer PIÈCE x,y
nothing-to-measure = Cette partie n’a pas de plan où mesurer.
not-on-the-map = { $word } n’est pas sur le plan.
measured-edges = De { $first } à { $second } : { $distance }″ de bord à bord.
measured-centres = De { $first } à { $second } : { $distance }″ en ligne droite, une pièce étant prise en son centre.
measured-hexes = De { $first } à { $second } : { $distance ->
        [one] { $distance } hexagone
       *[other] { $distance } hexagones
    }.
undo-rolled = Des dés ont été lancés ou une carte tirée depuis « { $command } ».
undo-others = « { $command } » était la commande d’un autre joueur.
undo-consent = Tout le monde consent-il à l’annuler ? (oui/non)
undo-declined = Rien n’est annulé.
undone = Annulé : { $command }
saved = Partie sauvegardée dans { $file }
resume = Pour la reprendre :
map-scrolled = (Entrée réaffiche la position.)

## L’aide. Le premier mot d’un message `meta-…` est la commande elle-même.

help-title-terminal = À tout moment
help-title-now = Maintenant
help-other-verbs = Quand la position le permet : { $verbs }.
help-notation = Un point s’écrit x,y depuis le coin inférieur gauche ; un trajet est la suite de ses étapes. Les [crochets] sont facultatifs. Les points proposés ne sont que des exemples. Pour tous les verbes, y compris « forcer » : aide tout
help-rule = Voir : règle { $rule }
terminal-help = { $verb } [VERBE]
terminal-help-help = Cette liste, ou ce que fait un verbe.
terminal-options = { $verb }
terminal-options-help = Toutes les commandes numérotées.
terminal-map = { $verb }
terminal-map-help = Le plan de la table, en grand.
terminal-show = { $verb } [ID]
terminal-show-help = La fiche d’une pièce, ou la liste de toutes les pièces.
terminal-hand = { $verb }
terminal-hand-help = Vos cartes.
terminal-decks = { $verb } [CARTE]
terminal-decks-help = Toutes les cartes des paquets et des défausses, ou l’une d’elles en entier.
terminal-mute = { $verb } [ID]
terminal-mute-help = Ne plus se voir proposer une carte ou une capacité.
terminal-unmute = { $verb } [ID]
terminal-unmute-help = Se la voir proposer de nouveau, ou toutes.
terminal-log = { $verb } [N]
terminal-log-help = Tout le journal, ou ses dernières lignes.
terminal-rule = { $verb } [ID]
terminal-rule-help = Une règle, par défaut celle du dernier refus.
terminal-measure = { $verb } A B
terminal-measure-help = La distance entre deux pièces ou points.
terminal-hint = { $verb }
terminal-hint-help = Ce que jouerait le tacticien, et pourquoi.
terminal-undo = { $verb }
terminal-undo-help = Revenir à votre dernière décision.
terminal-save = { $verb } [FICHIER]
terminal-save-help = Sauvegarder la partie.
terminal-quit = { $verb }
terminal-quit-help = Sauvegarder et partir.
