lesson-lead = You hold two weapons, and each hand acts once a round, to strike or to defend. Choose the one to lead with: the higher Initiative goes first.
lesson-attack = Tap your foe, and strike with the rapier. That hand is then spent, and the dagger is left to defend you.
lesson-parry = A blow is coming. Parry it with a weapon that has not acted this round.
lesson-dodge = You may also dodge, on your agility. It costs a hand’s action too. Try it.
lesson-end = That is the whole round: initiative, a blow each, then the hands that are left. The book beside each line of the log opens its rule.
