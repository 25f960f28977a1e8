# The terminal’s own commands, each in one word.
terminal-help = aide
terminal-map = plan, carte
terminal-show = voir, montrer
terminal-hand = main
terminal-decks = paquets
terminal-mute = sourdine
terminal-unmute = rétablir
terminal-log = journal
terminal-rule = règle, règles
terminal-measure = mesurer, mesure
terminal-hint = conseil
terminal-undo = annuler
terminal-save = sauver, sauvegarder, enregistrer
terminal-quit = quitter

answer-yes = oui, o
answer-no = non, n

topic-all = tout
player-human = humain
