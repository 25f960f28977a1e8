ask-turn = What does { $piece } do?
