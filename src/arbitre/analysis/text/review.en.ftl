### Where a game was won and lost.

review-no-map = A game at a real table cannot be reviewed: the referee never knew where the pieces stood, so its bots cannot tell what else they might have done.
review-no-commands = This game cannot be reviewed: it was saved by the first release, which did not keep the commands played.
review-rules-changed = This game cannot be reviewed: none of its rounds goes the same way when it is played again. The rules may have been corrected since, or the save changed.
review-too-soon = There is nothing to review yet: no decision has been made.
review-bots-failed = This game cannot be reviewed: the bots fail to play its scenario ({ $cause }).

review-unfinished = The game is not over: this is how it has gone so far.
review-gaps = { $count ->
        [one] Round { $rounds } is left out
       *[other] Rounds { $rounds } are left out
    }{ $kept ->
        [yes] : the same commands and dice no longer lead to the same end. The rules may have been corrected since.
       *[no] : the release that began this game did not keep all its commands.
    }
review-few-games = There was time for the bots to play this scenario only { $games } times: the chances are rough, and mistakes may have been missed.
review-failed = Some of the bots’ games failed, and are left out ({ $cause }).
review-caveat = These are the chances if bots played on from each position, estimated from { $games } of their games of this scenario. A draw is shared. A decision is judged only by what its player could know.

review-verdict = { $cause ->
        [dice] It was mostly the dice: they favoured { $side }.
        [mistakes] It was mostly the decisions: the mistakes played into the hands of { $side }.
        [play] It seems to have been the play, more than the dice: { $side } got ahead little by little.
        [unclear] Neither the rolls nor the mistakes explain much: { $side } did better than the bots foresaw.
        [both] It was both: the dice and the decisions each favoured { $side }.
       *[neither] Neither the dice nor the decisions moved the chances far.
    }

review-start = Chance at the start
review-decisions = Decisions
review-mistakes = Mistakes by { $side }
review-other-moves = The rest of the play
review-dice = Dice
review-luck = Rolled or drawn by { $side }
review-luck-of-others = Rolled or drawn by the others
review-other = { $gaps ->
        [yes] Rounds left out, and corrections
       *[no] Corrections or a concession
    }
review-end = { $over ->
        [yes] At the end
       *[no] Chance now
    }

review-when = { $round ->
        [0] Deployment
       *[other] { $word } { $round }
    }
review-title = { $when }: { $cause ->
        [mistake] a mistake by { $side }
        [doubt] a doubtful move by { $side }
       *[dice] the dice favour { $side }
    }
review-point-mistake = With the better move, { $side }’s chance would have been about { $cost } points higher.
review-point-doubt = The other move did about { $cost } points better for { $side } in the bots’ games, though they leave some doubt.
review-point-dice = The dice took { $side }’s chance from { $before }% to { $after }%. { $better ->
        [yes] The other move did better in the bots’ games.
       *[no] No better move was found.
    }
review-no-more = Do nothing more
review-order = { $piece }: { $label }
