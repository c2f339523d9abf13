## Records

record = Record
no-record-long = This game has no record.
attach-record = Attach a record
replace-record = Replace the record
attach = Attach
download-record = Download
remove-record = Remove the record
field-record = SGF, GIB, NGF or UGF file
field-records = SGF, GIB, NGF or UGF files, or a zip of them
field-ruling_reason = Reason, which everyone can read
records = Records
round-records = Records of round { $n }
send-records = Attach this round's records
records-attached = { $n ->
    [0] No new record found its game.
    [one] 1 record found its game.
   *[other] { $n } records found their games.
  }
leftovers = Records with no game yet
leftovers-hint = The names in these records fit no game, or the game has a record already. Give each its table.
discard = Discard
needs-a-look = These games need a look
board = The board
move = Move
move-back = One move back
move-on = One move on
mark-dead = Mark the group at { $point } dead
mark-alive = Mark the group at { $point } alive
mark-hint = Tap a group to mark it dead or alive. Groups in doubt are ringed.
marked-by-referee = The dead stones are as a referee marked them.
penalties = Penalties
penalties-hint = They are taken off when Teai works out the result from a count or a record. A margin that was typed in stays as it is.
save-penalties = Save penalties
field-black_fouls = Black's fouls, in points
field-white_fouls = White's fouls, in points
field-black_periods = Black's extra periods
field-white_periods = White's extra periods
sum-territory-black = Black: territory { $territory } + prisoners { $prisoners } = { $total }
sum-territory-white = White: territory { $territory } + prisoners { $prisoners } + komi { $komi } = { $total }
sum-zi = Black has { $black } zi, and must have more than { $level }.
sum-area = Black has { $black } points. White has { $white }, and is given { $given }.
sum-penalty = { $colour } has a penalty of { $amount }.
sum-winner = { $winner } wins by { $margin }
rule-on-game = Rule on this game
take-recorded-result = Use the record's result, { $recorded }
accept-count = Accept the count, { $counted }
let-stand = Let the result stand
ruling-accepted = The referee accepted the count.
ruling-stands = The referee let the result stand.
ruling-lapsed = no longer in force
warning-ruling-lapses = The referee's ruling will no longer apply, and the record will be checked again. Stones that were marked dead stay marked.
warning-marks-dropped = The referee's marks of dead stones, and any ruling, will go with the present record.
warning-colours-swapped = { $name } will win, although the record says that the other player was { $colour }. If the record is right, change the colours first.
error-no-count-to-accept = This game did not end in a count.
error-no-result-to-take = The record has no other result that can be used.
error-no-result-to-stand = This game has no result yet.
error-no-such-table = This round has no table { $n }.
error-table-has-record = Table { $n } has a record already. Replace it on that game's page.
error-zip-damaged = The zip cannot be opened: { $cause }.
error-zip-too-large = The zip unpacks to more than { $megabytes } MB.
error-too-many-files = There are more than { $most } files.
verdict-verified = Verified
verdict-unconfirmed = Unconfirmed
verdict-mismatch = Mismatch
verdict-ruled = Ruled on
verdict-illegal = Illegal move
illegal-ko = retakes a ko at once
illegal-superko = repeats an earlier position
illegal-suicide = is on a forbidden point
illegal-occupied = is on an occupied point
illegal-out_of_turn = is out of turn
illegal-off_board = is off the board
finding-point = at { $point }
finding-pass = passing
finding-illegal = Move { $number }, { $colour } { $point }, { $kind }. { $penalty ->
        [loss] That loses the game.
       *[foul] That is a foul, and play goes on.
    }
finding-all-well = { $moves ->
    [one] The one move is
   *[other] All { $moves } moves are
  } legal, and nothing in the record contradicts the result.
finding-legal = { $moves ->
    [one] The one move is legal.
   *[other] All { $moves } moves are legal.
  }
finding-own-handicap = The record states a handicap of { $stated }, but sets up { $placed } stones.
finding-size = The record's board is { $recorded }, but the terms say { $agreed }.
finding-stones = The record sets up { $placed } black stones, but the terms say { $agreed }.
finding-stones-of-both-colours = The record starts with white stones on the board.
finding-stones-off-fixed-points = The handicap stones are not on the fixed points.
finding-komi = The record's komi is { $recorded }, but the terms say { $agreed }.
finding-colours-swapped = The record gives the players the opposite colours.
finding-other-result = The record gives another result: { $recorded }.
finding-not-played = The result says that the game was not played, but the record has moves.
finding-time-of-winner = { $loser } is said to have lost on time, but it was { $winner }'s move.
finding-winner-out-of-time = The record shows that { $winner }'s own time had run out by move { $number }.
finding-other-time-system = At move { $number }, { $colour }'s clock shows more time than the time system allows.
finding-time-left = { $loser } is said to have lost on time, but by the record had { $minutes } minutes left for the move.
finding-no-moves = The record has no moves.
finding-one-stone = The record has at most one stone, which shows nothing of the game.
finding-edited = Stones were added or removed by hand after play began.
finding-not-counted = The final position is not counted, so the margin is not confirmed.
finding-not-played-out = The board is not played out, so it cannot be counted.
finding-winner-not-shown = Nothing in the record shows who won.
finding-count-agrees = The final position counts to { $counted }.
finding-count-contradicts = The final position counts to { $counted }, which is not the result.
finding-count-differs = The final position counts to { $counted }. The difference may come from what the record leaves open.
finding-margin-differs = The final position counts to { $counted }: the same winner, by another margin.
finding-margin-is-near = The final position counts to { $counted }, with the same winner. A point or two of difference is usual when a record stops before the last small moves.
finding-too-close = The game is so close that one move left out of the record would change the winner.
finding-left-open = The parts of the board that are left open could change the winner.
finding-unfinished = The record stops before both players pass, so the last neutral points were filled in for the count.
finding-in-doubt = It is not clear whether the stones at { $points } live.
finding-unknown-name = The record has another name for { $colour }. That is often a name on a Go server, or another spelling.
finding-no-result = There is no result to compare the play with.
finding-no-colours = Nobody noted who had Black, so the result cannot be compared.
finding-no-cycle = The result is void, but no position in the record repeats.
finding-repetition = Move { $number } repeats an earlier position.

## The recorder

field-recorder = Let players and spectators record games on a phone
hint-recorder = Each game's page then offers a board to tap the moves into, and anyone can follow.
recorder = Recorder
start-recording = Record this game
go-on-recording = Go on recording
take-over-recording = Take over the recording
discard-recording = Discard the recording
being-recorded = This game is being recorded. New moves appear as they are played.
recorder-needs-script = The recorder needs JavaScript.
recorder-board = The board. Arrow keys choose a point, Enter plays it, and Backspace takes a move back.
recorder-placing = Tap the handicap stones first.
recorder-undo = Undo
recorder-pass = Pass
recorder-illegal = Move { $number }, at { $point }, { $kind }.
recorder-out-of-step = Other moves were recorded meanwhile, in another window. Check the board before your next move is added.
recorder-too-long = A recording holds at most { $most } taps.
recorder-tap-again = Tap the right point, or choose:
recorder-keep = It was played so
recorder-drop = Leave it out
recorder-waiting = No connection. Go on: captures will show once it is back. Taps kept on this phone:
recorder-over = When the game is over
field-ending = How it ended
ending-counted = Counted, or not known
ending-resigned = { $loser } resigned
ending-out-of-time = { $loser } ran out of time
recorder-finish = Finish and attach the record
recorder-finish-hint = If the game was counted, tap Pass for both players first.
done-recording-finished = The recording is finished.
done-recording-discarded = The recording is discarded.
warning-recording-discarded = The moves that have been recorded will be lost.
error-too-short-for-ending = A recording of under { $least } stones cannot say who won.
error-taps = Those taps cannot be read.
error-cannot-record = This game cannot be recorded now.
error-being-recorded = Someone else is recording this game.
error-recording-ended = This recording has ended, or someone has taken it over.
error-has-other-record = The game was given another record meanwhile. Your moves are kept, and can be attached once that one is removed.
warning-records-in-question = These results are not confirmed by their records, and no referee has ruled on them: { $games }.
finding-moves-as-stones = Black's first moves are taken as the handicap stones.
finding-stone-as-move = The one stone that is set up is taken as Black's first move.
finding-komi-assumed = The record gives no komi, so { $komi } was assumed.
finding-no-komi-fits = With no komi, the count agrees with the result.
finding-komi-fits = With a komi of { $komi }, the count agrees with the result.
