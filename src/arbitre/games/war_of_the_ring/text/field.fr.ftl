## Ce qui est demandé

ask-first = { $side } choisit qui a l’initiative.
ask-occupied = Dans lequel de ces lieux se trouve le centre de { $piece } ? { $places } ; ou 0, pour aucun.
feature = { $name ->
        [none] terrain { $number }
       *[other] { $name } ({ $number })
    }

## Aide

help-first = Donner l’initiative à un camp, quand une capacité vous en laisse le choix.

## Mots

word-first = donne l’initiative à
