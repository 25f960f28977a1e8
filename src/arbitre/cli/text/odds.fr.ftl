odds-unhurt = { $name } ne risque aucune blessure.
odds-summary = { $name } : blessures en moyenne { $mean } ; hors de combat dans { $destroyed } des cas.
odds-wounds = Blessures
odds-exactly = Exactement
odds-at-least = Au moins
odds-percent = { $bound ->
        [below] <0,1
        [above] >99,9
       *[none] { NUMBER($percent, minimumFractionDigits: 1) }
    } %
