lesson-move = Un tour compte quatre phases : mouvement, tir, charge et combat. À chacune, un camp agit avec toutes ses formations, puis l’autre. Faites glisser votre cavalerie vers l’ennemi, et confirmez.
lesson-stand = Laissez vos archers en place, car bouger gêne leur tir. Terminez votre part de la phase.
lesson-shoot = Place aux volées. Touchez vos archers, puis l’ennemi, et tirez. Les chances s’affichent d’abord.
lesson-charge = Touchez votre cavalerie, puis l’ennemi, et chargez : un dé, plus 6″ à cheval. Le combat suit de lui-même, et le vaincu fait un test de panique.
lesson-end = Voilà tout un tour. Au suivant, les camps relancent pour savoir qui commence. Le livre à côté de chaque ligne du journal ouvre sa règle.
