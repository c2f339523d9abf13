## Terms and colours

terms = { $handicap ->
        [0] Even
        [1] Give-first
       *[other] { $handicap } stones
    }, { $komi }
komi-none = no komi
komi-plain = komi { $komi }
komi-in-zi = komi { $komi } ({ $zi } zi)
komi-reverse = Black gets { $komi } points
amount-points = { $amount } points
amount-one-point = 1 point
amount-zi = { $amount } zi
terms-heading = Terms
fixed-points = Stones on { $points }
change-terms = Change the terms
save-terms = Save terms
field-black = Black
field-handicap = Stones
hint-handicap = 0 for an even game. 1 for give-first: Black plays first, with no extra stones.
hint-game-komi = In points. Blank is { $even } in an even game, and otherwise { $handicap }.
field-table = Table
colours = Colours
colour-black = Black
colour-white = White
colour-undrawn = Not drawn
side-first = First player
side-second = Second player
colours-to-draw = colours to be drawn
colours-not-drawn = Colours are not drawn yet. Do nigiri (guess odd or even) at the board, or ask a referee.
colours-not-noted = Nobody noted who had Black.
start-nigiri = Hide the stones for nigiri
draw-lots = Draw lots
parity-odd = Odd
parity-even = Even
record-colours = Or record colours that were settled at the board
has-black = { $name } has Black
stones-n = { $n ->
        [one] 1 stone
       *[other] { $n } stones
    }
draw-hidden = Hidden
draw-revealed = Revealed
draw-abandoned = Abandoned
draw-story-hidden = The stones are hidden, and { $name } guesses odd or even. This code proves later that their number was not changed:
draw-story-nigiri = { $name } said { $guess ->
        [odd] odd
       *[even] even
    }, and the hand held { $stones }. { $winner } { $next ->
        [chooses] chooses a colour.
       *[black] takes Black.
    }
draw-story-lots = By lot: an odd number gives { $name } Black, and the number was { $stones }. { $winner } takes Black.
draw-story-abandoned = This draw was abandoned before the guess.
warning-draw-abandoned = The draw that is waiting will be abandoned for good, and { $name } will have Black.
draw-story-earlier = These two had this draw in a game that was then removed.
check-draw = Check this draw
check-draw-hint = The first line holds the number of stones. Its SHA-256 is the second line, which was fixed on { $when }.

## Refusals

error-not-your-guess = The guess is { $name }'s.
error-not-your-choice = { $name } won the draw, and chooses the colours.
error-already-drawn = This game's colours are already drawn, or it is over.
error-no-hidden-stones = No stones are waiting for a guess. There is only one guess.
