## Ce qui est demandé

ask-stands-on = Quel objectif est maintenant tout entier sous le plateau de { $piece }, s’il y en a un ?
ask-in-quarter = Quelles unités sont tout entières dans le quart { $objective } ({ $quarter ->
        [north-west] nord-ouest
        [north-east] nord-est
        [south-west] sud-ouest
       *[south-east] sud-est
    }) ?
ask-near-an-objective = Y a-t-il un objectif posé sur la table à { $reach }″ ou moins de { $piece } ?
ask-mark = { $side } désigne une unité ennemie à mettre à prix.

## Le journal

objective-taken = { $piece } { AGREE($piece, "emporte", "emportent") } l’objectif { $objective }.
objective-dropped = { $piece } { AGREE($piece, "lâche", "lâchent") } l’objectif { $objective }, qui retourne à sa place si aucun attaquant ne s’en empare.
objective-seized = { $piece } { AGREE($piece, "s’empare", "s’emparent") } de l’objectif { $objective }.
quarter-scored = { $side } a le plus de rangs dans le quart { $objective }, marque { $points } et passe à { $total }.
bounty-set = { $side } met une prime de { $points } sur { $piece }.

## Les mots

word-bounty = mise à prix
word-carrying = porte un objectif
word-objective = objectif
word-scores = en marquant un objectif

phrase-when-scores = quand { $who } marque les points d’un objectif
phrase-number-objective = le numéro de cet objectif
phrase-if-controls-objective = contrôle un objectif
phrase-if-not-controls-objective = ne contrôle aucun objectif
phrase-if-near-objective = est à 6″ ou moins d’un objectif
phrase-if-not-near-objective = est à plus de 6″ de tout objectif
phrase-if-carrying = porte un objectif
phrase-if-not-carrying = ne porte aucun objectif
phrase-state-bounty = Mise à prix

## Les formulaires de l’éditeur de scénarios

field-options-control = les objectifs
field-options-control-covered = se couvrent d’un plateau
field-options-control-carried = se portent
field-options-control-quarters = valent pour leur quart de table
field-options-marks = unités ennemies que chaque camp met à prix
field-options-bounty = points en plus pour une unité mise à prix
