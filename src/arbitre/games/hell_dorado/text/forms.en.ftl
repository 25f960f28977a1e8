### Faults as the page’s forms tell them, where the usual message speaks of a file or of a command.

form-gain-too-late = Command gained in resolution is lost in the next upkeep: make it act in the upkeep
form-options-contradict = “{ $first }” contradicts “{ $second }”
