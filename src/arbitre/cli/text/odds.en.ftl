odds-unhurt = { $name } cannot be hurt.
odds-summary = { $name }: { $mean } wounds on average; destroyed { $destroyed } of the time.
odds-wounds = Wounds
odds-exactly = Exactly
odds-at-least = At least
odds-percent = { $bound ->
        [below] <0.1
        [above] >99.9
       *[none] { NUMBER($percent, minimumFractionDigits: 1) }
    }%
