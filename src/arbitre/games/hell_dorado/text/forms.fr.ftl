### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-gain-too-late = le Commandement gagné à la résolution est perdu dès l’entretien : faites-la agir à l’entretien
form-options-contradict = « { $first } » contredit « { $second } »
