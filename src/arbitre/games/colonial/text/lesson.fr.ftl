lesson-leader = Vous avez l’initiative, et deux unités qui doivent tenir. Rien ne bouge sans ordres : touchez votre colonel.
lesson-command = Cochez les deux unités, et lancez : il faut à chacune un dé de 3 ou plus, augmenté de ses pertes. Si l’une échoue, l’initiative passe à l’ennemi.
lesson-move = Une unité activée peut bouger. Avancez-en une, face à l’ennemi.
lesson-fire = Quand l’initiative passe, chaque unité activée attaque une fois. Touchez-en une, puis un ennemi devant elle, et faites feu.
lesson-square = Au lieu de bouger, une unité peut former le carré, qui n’a ni flanc ni dos. Touchez votre autre unité, et formez-le. Cédez ensuite l’initiative : les unités ne tirent qu’à ce moment.
lesson-end = Voilà tout un tour : un chef, le jet de commandement, les mouvements, puis le feu quand l’initiative passe. Le livre à côté de chaque ligne du journal ouvre sa règle.
