## Results

result = Result
enter-result = Enter the result
correct-result = Correct the result
save-result = Save result
field-outcome = Result
outcome-draw = Draw
outcome-void = No result (a cycle such as triple ko)
outcome-both-win = Both win
outcome-both-lose = Both lose
outcome-none = Not finished
field-how = Won by
how-unknown = Not noted
how-resignation = Resignation
how-count = Count
how-time = Time
how-main-time = Time, in main time
how-byo-yomi = Time, in byo-yomi
how-forfeit = Forfeit
how-default = Default: the opponent never came
field-margin = Margin
field-unit = Counted in
unit-points = Points
unit-zi = Zi
field-why = Reason for the forfeit
forfeit-absent = absence
forfeit-late = lateness
forfeit-left = leaving the game
forfeit-illegal-move = illegal move
forfeit-conduct = conduct
clock-main = main time
clock-byo-yomi = byo-yomi
field-unplayed = The game was not played
field-confirmed = The margin is right as it stands
wins = { $winner } wins
wins-by-count = { $winner } wins by { $margin }
wins-by-resignation = { $winner } wins by resignation
wins-on-time = { $winner } wins on time{ $clock ->
        [main] , in main time
        [byo-yomi] , in byo-yomi
       *[other] {""}
    }
wins-by-forfeit = { $winner } wins by forfeit
wins-by-forfeit-because = { $winner } wins by forfeit ({ $why })
wins-by-default = { $winner } wins by default
not-played = { $result }, not played
margin-queried = Margin does not fit the komi
count-area = Counted as { $colour } { $area }
count-territory = Territory and prisoners: Black { $black } + { $by_black }, White { $white } + { $by_white }
enter-count = Work it out from the count
work-out-result = Save the result of this count
area-hint = Stones and surrounded points, before komi. One side is enough.
territory-hint = Before komi. If the prisoners are already filled in, leave them blank.
field-black_area = Black
field-white_area = White
field-black_territory = Black's territory
field-white_territory = White's territory
field-black_prisoners = Prisoners Black took
field-white_prisoners = Prisoners White took
warning-no-show-forfeits = { $name } is noted as not having come, so this is a forfeit, and is not rated. If they did play, first press “Both are here now” at the desk.
warning-no-show-played = { $name } is noted as not having come, but this counts as a played game, and is rated.
warning-forfeit-is-rated = This forfeit counts as a played game, and is rated. If { $name } never came, give absence as the reason, or mark the game as not played.
warning-marked-unplayed = The game is marked as not played, so it is not rated, although it ended at the board.
warning-early-forfeit = { $name } still has until { $time } to come, and forfeits before that.
warning-stones-to-stronger = { $name } takes the handicap stones, although { $other } is the weaker player.
warning-becomes-played = This game is down as not played. It becomes a played game that { $name } won, and is rated.
