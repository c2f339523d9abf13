## Matches

kind-match = Match
new-match = New match
start-match = Start the match
field-stronger = Stronger or senior player
field-weaker = Weaker or junior player
field-step = Handicap step
step-from-ranks = From the ranks, or even
step-as-it-stands = As it stands: { $step }
step = { $name ->
        [even] Even (分先)
        [sen-ai-sen] Half give-first (先相先): { $cycle }
        [sen] Give-first (让先): { $cycle }
        [sen-ni-sen] First, two, first (先二先): { $cycle }
        [sen-ni] First and two (先二): { $cycle }
        [ni-sen-ni] Two, first, two (二先二): { $cycle }
       *[other] The cycle { $cycle }
    }
even = Even
field-cycle = Or a cycle of your own
hint-cycle = The weaker player's games in turn, such as “B B W” or “2 3”: Black, White, or a number of stones.
field-favoured = The step favours
fold-series = Length, colours and when the handicap changes
fold-match-more = A cycle of your own, and who can see it
fold-match-about = Names, ranks and who can see it
field-length = Length
length-open = Open-ended
length-best-of = Best of a number of games
length-fixed = A fixed number of games
length-words = { $length ->
        [best-of] Best of { $games }
       *[fixed] { $games } games
    }
field-match_games = Games
series-colours-nigiri = Nigiri for each game
series-colours-lots = Lots for each game
series-colours-winner-stays = The last winner takes White
series-colours-alternate = Alternate, after a first nigiri
field-beat_down = Lead in wins that changes the handicap
hint-beat_down = Usually 4 wins. Leave it blank to keep the same handicap.
field-in_a_row = Count wins in a row, in place of a lead
field-scale = Steps to move along
scale-every = Every step
scale-edo = The Edo scale
scale-1924 = The scale of 1924
scale-stones = Whole stones
game-n = Game { $n }
games = Games
next-game-terms = { $black } takes Black. { $terms }.
next-game-undrawn = { $terms }. Colours are to be drawn.
cycle-of = { $name } has, in turn:
beat-down-state = { $way ->
        [run] { $needed } wins in a row move
       *[lead] A lead of { $needed } moves
    } the step. { $lead ->
        [0] Nobody is ahead on this one.
       *[other] { $name } has { $lead }.
    }
kadoban = Kadoban
kadoban-explained = So this game can change the handicap. Such a game is called a kadoban.
step-over-time = The step, game by game
match-won = { $name } wins the match.
match-drawn = The match ends level.
two-phones = Play from two phones
two-phones-hint = A player's link lets them guess at nigiri and enter results on their own phone.
draw-story-sealed-lot = The lot is sealed, and an odd number gives { $name } Black:
favoured-as-it-stands = As it stands: { $name }
after-the-end = After the match was decided: does not count

## Warnings

warning-agreed-step-moves = The step that was agreed after this game will hold from game { $n }: { $step }. To keep the game's terms and change only its winner, enter the other result without clearing.
warning-step-turns = The step will turn round, and favour { $name }: { $step }.
warning-same-names = Both players will be called { $name }, so the two buttons for the winner will look alike.

## Refusals

error-no-guess = Nigiri needs a guess: “odd” or “even”.
