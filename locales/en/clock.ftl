## The clock

clock = Clock
open-clock = Open the clock
clock-needs-script = The clock needs JavaScript.
clock-start = Start
clock-pause = Pause
clock-resume = Resume
clock-back = Undo press
clock-more = More
clock-move = Move { $n }
clock-calls = Announce the time left
calls-voice = Aloud
calls-tones = By tones
calls-vibration = By vibration
calls-silent = Not at all
clock-no-voice = This phone has no voice for this language that works offline, so it uses tones.
clock-swap = Swap the two halves
clock-give = Give { $colour } a minute, or a period
clock-referee-hint = To have a time corrected, pause the clock and call a referee, who sets it from the game's page.
clock-with-recorder = Record the moves too
clock-close-menu = Back to the clock
clock-game-over = The game is over
clock-may-sleep = This browser cannot keep the screen on, so turn off the phone's auto-lock. No time is lost if it locks.
clock-offline = No connection. The clock works on, and keeps the presses until it is back.
clock-out-of-step = The clock was also pressed somewhere else. Check both times.
clock-was-corrected = A referee has corrected the time.
clock-other-turn = The board and the clock disagree on whose turn it is. Press the clock, or undo a stone.
clock-taken-over = The clock has come from another phone, and is stopped. Check both times before you resume.
clock-flag-reported = The loss on time has been reported. It counts once it is confirmed.

## What it says aloud

call-overtime = Byo-yomi
call-periods = { $n } periods
call-last-period = Last period
call-moves = Moves left: { $n }
call-penalty = { $n } penalty points
call-minute = One minute
call-seconds = { $n } seconds
call-seconds-used = { $n } seconds
call-flag = Time is up

## On a game's page, and at the desk

clock-times = Black { $black }, White { $white }, at move { $n }
clock-times-stopped = Black { $black }, White { $white }, stopped at move { $n }
clock-unheard = No word from its phone since move { $n }. It may be offline, or closed.
clock-other-system = The game's terms were changed after the clock had started. The clock keeps to: { $time }, with { $colour } first.
flag-fell = { $name } ran out of time. If that is confirmed: { $result }.
clock-has-gap = Some of the time is uncertain: see the log.
confirm-flag = Confirm the loss on time
clock-log = The clock's log
clock-took = Took
clock-log-at = Move { $n }: { $what }
clock-log-pause = paused
clock-log-back = the press before was taken back
clock-log-gap = a gap, in which the phone slept or was changed and the time could not be checked. { $time } was charged for it
clock-log-set = a referee set { $colour } to { $time }
correct-clock = Correct the clock
field-clock_colour = Whose clock
field-clock_left = Time left
hint-clock_left = Minutes and seconds, such as 4:30.
clock-count-periods = Or, in byo-yomi, the periods left
clock-count-moves = In overtime, the moves left in that time
clock-count-ing = In overtime, the extra periods begun
set-clock = Set it
reset-clock = Discard the clock
done-clock-corrected = The clock is corrected. The phone will show it within a few seconds.
journal-clock-corrected = Clock corrected
journal-clock-reset = Clock discarded
journal-clock-replaced = Clock's log replaced
journal-flag-fell = Time ran out
desk-clocks = Clocks, with the most time left first: { $n }
slip-result-hint = When the game is over, hand in the slip, or report from your own page.

## Warnings and refusals

warning-clock-taken-over = This game's clock has been started. It will move here, and stop working on any other phone. Presses that such a phone has not sent are lost.
warning-clock-replaced = The clock's log will be replaced, with any report that time ran out, and a phone that holds the clock will stop.
warning-clock-reset = The clock and its log will be discarded for good, and the phone that holds it will stop.
warning-clock-ends = The clock at table { $table } has been started, and will stop.
warning-clock-keeps-colours = This game's clock has been started. Its times stay with their colours, and so does the turn. A referee can discard it on the game's page.
error-cannot-time = A clock can be opened once the colours are known, and until the game has a result.
error-clock-ended = This clock no longer runs here, and any presses that it had not sent are lost. Another phone or a referee has taken it, or its game is gone.
error-clock-on-a-phone = This game's clock is on a phone, or a player's time has run out. Only a referee can replace it.
error-clock-running = The clock is running. Have it paused on the phone first, while that is connected.
error-clock-moved-on = The clock was pressed meanwhile. Look at its times, and send this again.
error-clock-time = “{ $text }” is not a time. Write it like 4:30.
error-time-and-periods = Give the main time or the periods, not both. A player with main time has all the periods.
error-no-time-left = That would leave no time at all.
error-no-main-time = This game's time system gives no time at all. A director can change it in the settings.
error-reserve-too-long = The reserved periods come out of this time, and are longer than it.
error-no-flag = That player's time has not run out. Look at the clock again.
error-referee-corrects = Only a referee can correct a clock.
error-in-press = Press { $n }: { $cause }
error-press-time = “{ $text }” is not a time in whole milliseconds, from 0 to { $hours } hours.
error-too-many-presses = There are more than the { $most } presses that a game can have.

## A quick game

quick-game = Quick game
quick-lead = Put this phone beside the board. It draws the colours, keeps the time and works out the result. Nothing is stored.
quick-player = Player { $n }
quick-ranks-hint = Two ranks give the handicap. With none, the game is even.
quick-own-terms = Rules, board, stones and komi
quick-stones-hint = 0 is an even game. With 1, Black just plays first. The handicap goes to the lower rank, or else to the first player.
quick-begin = Begin
quick-guess = { $other } holds some white stones. { $name }, odd or even?
quick-how-to-check = How to check
quick-check-hint = A code is shown before the guess, so that the number of stones cannot be changed. It is the SHA-256 of a line that holds the number, which is shown afterwards.
quick-no-clock = Count, with no clock
quick-count = Count the game
quick-again = Play again
quick-work-out = Work out the result
