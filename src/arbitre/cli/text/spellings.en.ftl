# The terminal’s own commands, each in one word.
terminal-help = help, ?
terminal-rule = rule, rules
terminal-quit = quit, exit, q

# A spelling of one letter also answers the table’s questions.
answer-yes = yes, y
answer-no = no, n

# As in `help all` and `--seat red=human`.
topic-all = all
player-human = human
