### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-weapon-id-taken = une arme ne peut pas s’appeler « { $id } » : c’est le nom de l’autre arme, du poing ou de l’esquive
form-reload-needs-ranged = seule une arme de tir se recharge
form-approach-needs-ranged = l’approche sert à tirer : permettez aussi les armes de tir
form-not-in-a-duel = un duel se joue sans table, et n’utilise pas « { $field } »
