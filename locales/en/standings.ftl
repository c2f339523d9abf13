## Standings

final-standings = Final standings
standings-at-start = Before round 1
standings-during = During round { $n }
standings-after = After round { $n }
standings-open = { $games ->
        [one] 1 game has
       *[other] { $games } games have
    } no result yet.
category = { $top } to { $bottom }
line = No.
swipe-for-rounds = Swipe the table sideways for each round.
cross-legend = 5+b2 is a win against no. 5, as Black with 2 stones. − is a loss, = a draw, ∅ no result, ? not finished, ! decided without play, 0+ a bye (no opponent) and · no game.
exported-legend = 5+/b2 is a win against line 5, as Black (w is White) with 2 stones. - is a loss or no result, = a draw, ? not finished or colours unknown, ! by default, 0+ a bye, and an empty cell no game.
exported-round-legend = B+3.5 is a win for Black by 3.5 points, and W+R one for White by resignation. T is on time, and F by forfeit. A name alone has a bye.
criterion-mms = MMS: McMahon score, which is a starting score by rank, plus wins
criterion-sosm = SOS: sum of opponents' McMahon scores
criterion-sosm1 = SOS-1: McMahon SOS without the lowest opponent
criterion-sosm2 = SOS-2: McMahon SOS without its lowest two
criterion-sodosm = SODOS: sum of beaten opponents' McMahon scores
criterion-sososm = SOSOS: sum of opponents' McMahon SOS
criterion-cussm = CUSS: sum of own McMahon score after each round
criterion-nbw = Wins: number of wins, with ½ for a draw
criterion-sosw = SOS (对手分): sum of opponents' wins
criterion-sosw1 = SOS-1: SOS of wins without the lowest opponent
criterion-sosw2 = SOS-2: SOS of wins without its lowest two
criterion-sodosw = SODOS: sum of beaten opponents' wins
criterion-sososw = SOSOS: sum of opponents' SOS of wins
criterion-cussw = CUSS (累进分): sum of own wins after each round
criterion-countback = Countback (逆减): SOS without round 1, then without round 2 as well, and so on
criterion-total = Total (总得分): points + SOS ÷ half the best points − rounds
criterion-mutual = Mutual: the score in games among tied players
criterion-bdw = Boards: games won on all boards
criterion-bdw3u = Top 3: games won on the top three boards
criterion-bdw2u = Top 2: games won on the top two boards
criterion-bdw1u = Top 1: games won on the top board
criterion-reach = How far they got in the knockout
criterion-ext = EXT: opponents' wins, weighted by how hard the handicap made each game
criterion-exr = EXR: as EXT, but only for games won
criterion-sdc = SDC: tied players beaten, if all have met
criterion-dc = DC: who beat whom among tied players
criterion-rank = Rank
criterion-rating = Rating
criterion-cat = Category
heading-mms = MMS
heading-sosm = SOS
heading-sosm1 = SOS-1
heading-sosm2 = SOS-2
heading-sodosm = SODOS
heading-sososm = SOSOS
heading-cussm = CUSS
heading-nbw = Wins
heading-sosw = SOS
heading-sosw1 = SOS-1
heading-sosw2 = SOS-2
heading-sodosw = SODOS
heading-sososw = SOSOS
heading-cussw = CUSS
heading-countback = Countback
heading-total = Total
heading-mutual = Mutual
heading-bdw = Boards
heading-bdw3u = Top 3
heading-bdw2u = Top 2
heading-bdw1u = Top 1
heading-reach = Bracket
points-heading = Points
points-label = Points: 2 for a win and 1 for a draw. Tie-breaks built on wins count the same way
countback-without = SOS without { $n ->
    [1] round 1
   *[other] rounds 1 to { $n }
    }
separation = { $what }, { $high } to { $low }
ahead-of = Ahead of { $name } on { $how }.
behind = Behind { $name } on { $how }.
marked-legend = Where scores are equal, the marked number is what puts a row ahead of the next.
grid-legend = Each numbered column is the opponent on that line: + a win, − a loss, = a draw, ? still to play.
group = Group { $name }
not-in-draw = Not in the schedule
standing-disqualified = disqualified
withdrew-after = Withdrew after round
exported-disqualified-legend = DQ is disqualified: no place and no prize. The games still count for the opponents.
members-results = Each player's results
stray-game = Round { $n }: { $first } against { $second } no longer fits the knockout, since an earlier result was corrected.
heading-ext = EXT
heading-exr = EXR
heading-sdc = SDC
heading-dc = DC
heading-rank = Rank
heading-rating = Rating
heading-cat = Category
criterion-scorex = ScoreX: McMahon score with nothing for missed rounds
heading-scorex = ScoreX
