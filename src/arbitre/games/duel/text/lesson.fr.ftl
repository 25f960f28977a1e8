lesson-lead = Vous tenez deux armes, et chaque main agit une fois par tour, pour frapper ou se défendre. Choisissez celle qui mène : la meilleure Initiative joue d’abord.
lesson-attack = Touchez votre adversaire, et frappez de la rapière. Cette main a alors agi, et il vous reste la dague pour vous défendre.
lesson-parry = Un coup arrive. Parez-le avec une arme qui n’a pas agi ce tour-ci.
lesson-dodge = Vous pouvez aussi esquiver, selon votre agilité. Cela coûte également l’action d’une main. Essayez.
lesson-end = Voilà tout un tour : l’initiative, un coup chacun, puis les mains qui restent. Le livre à côté de chaque ligne du journal ouvre sa règle.
