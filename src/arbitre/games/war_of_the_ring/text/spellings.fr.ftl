verb-first = premier
verb-move = déplacer, mouvement
verb-double = courir
verb-hide = cacher
verb-emerge = surgir
verb-shoot = tirer, tir
verb-charge = charger
verb-reroll = relancer
verb-fight = combattre, combat
verb-cast = sort, incanter
verb-join = rejoindre
verb-leave = quitter
verb-heroic = héroïque
verb-might = puissance
verb-duel = duel, défier
verb-resist = résister

keyword-frontage = front
keyword-with = avec
keyword-for = pour

field-companies = compagnies, unités
field-frontage = front
field-models = figurines
field-move = mouvement
field-fight = combat
field-shoot = tir
field-strength = force
field-courage = bravoure
field-attacks = attaques
field-resilience = résistance
field-ranged = arme de tir
field-shield = bouclier
field-pikes = piques
field-banner = bannière
field-musician = musicien
field-swift = rapide
field-skirmish = tirailleurs
field-might = puissance
field-mastery = maîtrise
field-spells = sorts
field-grants = confère
field-range = portée
field-weapons = armes
field-least = portée minimale
field-thrown = de jet
field-slow = lente
field-artillery = artillerie
field-flying = volant

value-infantry = infanterie
value-cavalry = cavalerie
value-monster = monstre
value-hero = héros

# In a pasted list, what a formation is made of.
list-group = compagnie, compagnies
