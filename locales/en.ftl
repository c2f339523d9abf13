## Words used on many pages

about = About
account = Account
admin = Admin
archived = Archived
as-it-is = { $text }
clear = Clear
delete = Delete
details = Details
draft = Draft
find-name = Find a name
name = Name
none = None
not-given = Not given
older = Older
place = Place
players = Players
remove = Remove
rounds = Rounds
round-n = Round { $n }
save = Save
search = Search
settings = Settings
standings = Standings
table-n = Table { $n }

## Dates

date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
days = { $first }–{ $last }
dates = { $first } – { $last }
moment = { $date }, { $time } ({ $zone })

## Front page

home-title = Go competitions
home-own = Yours
home-others = Public
home-empty = There is nothing here yet.
home-nothing-found = Nothing matches “{ $words }”.
search-hint = Name, place or year
new-event = New event
import-file = Import a file
kind-event = Event
badge-visibility = { $visibility ->
        [unlisted] Unlisted
       *[private] Private
    }
to-front-page = Go to the front page
refusal-title = { $status ->
        [401] Please sign in
        [403] Not allowed
        [404] Not found
        [413] Too large
        [500] Something went wrong
        [503] Not available just now
       *[other] That cannot be done
    }
refusal-sign-in-hint = This opens a new tab. Once you have signed in, reload this one to send your form again.

## Accounts

sign-in = Sign in
sign-out = Sign out
create-account = Create account
set-up-title = Create the first administrator
change-password = Change password
field-username = Account name
field-password = Password
field-old_password = Present password
field-new_password = New password
hint-new-password = At least 8 characters.
hint-reset-password = Leave this blank to keep the password. A new one signs the account out everywhere, and revokes its tokens.
tokens = API tokens
tokens-hint = A token lets a script do all that you can do in your competitions.
token-shown-once = Copy this token now. It is not shown again.
field-token_label = What the token is for
create-token = Create token
revoke = Revoke
accounts = Accounts
add-account = Add an account
invite = Invite someone
invitation-shown-once = Send this link. It makes one account, within seven days.
field-administrator = Administrator
hint-administrator = Manages accounts, and can direct every competition.
field-disabled = Disabled
hint-disabled = Cannot sign in or use a token.
field-sign_up = Who may create an account
sign-up-open = Open: anyone
sign-up-invited = Invited: whoever has an invitation link
sign-up-closed = Closed: only administrators add accounts

## Staff

staff = Staff
staff-and-archive = Staff, archive, delete
add-staff = Add to the staff
hint-staff-name = They need an account first. An administrator can invite them.
field-role = Role
role-referee = Referee: enters results
role-director = Director: does everything
archive = Archive
unarchive = Take out of the archive
archive-hint = What is archived can still be read and searched for, but not changed.
field-sure = Yes, delete it with all its players and games

## A new event

create-event = Create event
change-later = Everything can be changed later, even between rounds.
new-event-more = { $rounds } rounds · change this, the board, place or dates
field-name = Name
field-format = Format
format-mcmahon = McMahon, for players of all ranks
format-swiss = Swiss, with even games
format-swiss-handicap = Swiss, with full handicap
format-round-robin = Round robin: everyone meets everyone
format-league = League: a round robin in any order
format-knockout = Knockout
format-double-elimination = Double elimination
format-chinese-swiss = Chinese Swiss (积分编排)
format-categories = Swiss in categories: dan, 1–9 kyu, and the rest
format-mcmahon-by-wins = McMahon pairing, ranked by wins
import = Import
field-file = Tournament file
hint-file = From OpenGotha, Pairgoth, MacMahon or Teai, or a result file for the EGF, the FFG or the AGA. You see what was read before anything is stored.
event-unnamed = Unnamed event

## An event's home

about-system = { $system }, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
about-mcmahon = McMahon, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, bar { $bar }, floor { $floor }
about-rules = { $rules }, { $size }. { $terms }
about-handicap = { $basis }{ $less ->
        [0] {""}
        [-1] , plus 1
       *[other] , less { $less }
    }; at most { $most } stones, and none from { $from } up
round-pairings = Pairings of round { $n }
next-no-players = A round needs at least two players.
next-not-checked-in = A round needs at least two players who have checked in.
next-ready = { $lineup ->
    [bracket] The bracket is
    [teams] { $players } teams are
    [pairs] { $players } pairs are
   *[singles] { $players } players are
    } ready for round { $n }.
next-stage = Go on to { $name }
next-qualifiers = The players are those who go on from { $name }.
next-draft = Round { $n } is a draft, which only the staff can see.
next-review = Check and publish it
next-open = Round { $n } awaits { $games ->
        [one] 1 result.
       *[other] { $games } results.
    }
next-enter-results = Enter results
next-finished = Every round is played.

## Settings

fold-about = Name, place, dates and who can see it
fold-game = Board, rules, komi and time
fold-rules = Illegal moves, and changes to the rule set
fold-scores = Starting scores, byes and absences
fold-handicap = Handicap
fold-tables = Stones and komi for each gap
fold-places = Tie-breaks and categories
fold-pairing = Pairing details
field-place = Town or server
field-venue = Venue
field-description = Description
field-starts_on = First day
field-ends_on = Last day
field-time_zone = Time zone
hint-time_zone = Such as Europe/Paris or Asia/Shanghai.
field-visibility = Who can see it
visibility-public = Public: listed for everyone
visibility-unlisted = Unlisted: whoever has the link
visibility-private = Private: only its staff
field-slug = Address
hint-slug = The last part of its link. Old links stop working if you change it.
field-system = System
system-mcmahon = McMahon
system-round-robin = Round robin
system-knockout = Knockout
system-double-elimination = Double elimination
system-swiss = Swiss
field-rounds = Rounds
field-colours = Colours in even games
colours-assigned = Assigned by the pairing
colours-lots = Drawn by lots
colours-nigiri = Nigiri: a right guess takes Black
colours-nigiri-choice = Nigiri: the winner chooses
field-rules = Rules
rules-japanese = Japanese
rules-korean = Korean
rules-chinese = Chinese
rules-chinese-classic = Chinese, with 2¾ zi
rules-aga = AGA
rules-ing = Ing
rules-nz = New Zealand
field-size = Board size
field-komi = Komi
field-handicap_komi = Komi in handicap games
hint-blank-komi = In points. Blank follows the rules.
field-restate = Apply the board, rules, komi and time to finished games too
hint-restate = Games with no result yet always follow. A result that came from a raw count is worked out again.
field-time = Time
time-sudden-death = Sudden death
time-byo-yomi = Byo-yomi
time-canadian = Canadian
time-fischer = Fischer
time-ing = Ing
field-main_minutes = Main time, in minutes
field-time_count = Periods, or Canadian moves
field-time_seconds = Period or increment, in seconds
time-words-sudden-death = { $main } minutes, sudden death
time-words-byo-yomi = { $main } minutes, then { $count } × { $seconds } seconds of byo-yomi
time-words-canadian = { $main } minutes, then { $count } moves in { $period }
time-words-fischer = { $main } minutes, plus { $seconds } seconds a move
time-words-ing = { $main } minutes, then 3 periods of { $period } at 2 points each
as-the-rule-set = As the rule set has it
field-ko_penalty = A ko retaken at once
field-forbidden_penalty = Any other illegal move
penalty-loss = Loses the game
penalty-foul = Is a foul, and loses the turn
field-losing_foul = The foul that loses the game
hint-losing_foul = 2 for the second. Blank for none.
field-counting = Counting
counting-territory = Territory
counting-area = Area, in points
counting-zi = Area, in zi
field-compensation = White's points for N stones, by area
compensation-nothing = None
compensation-each-stone = N
compensation-all-but-one = N − 1
field-placement = Handicap stones go on
placement-fixed = The fixed points
placement-free = Any points
field-repetition = Repetition
repetition-simple-ko = Simple ko
repetition-positional = Positional superko
repetition-situational = Situational superko
field-suicide = Suicide of two or more stones
suicide-forbidden = Forbidden
suicide-allowed = Allowed
field-bar = Bar
hint-suggested-bar = All from this rank up start level. The field suggests { $bar }, and a blank follows that. The suggestion is fixed once round 1 is published.
field-floor = Floor
hint-floor = All from this rank down, and those with no rank, start level.
field-bye_mcmahon = A bye, in McMahon points
field-absence_mcmahon = A round sat out, in McMahon points
field-bye_wins = A bye, in wins
field-absence_wins = A round sat out, in wins
field-round_down = Round the sum of these gifts down to a whole point
field-unplayed_as_half = In SOS, count each round that an opponent did not play as ½
field-basis = Handicap
basis-never = None
basis-rank = By the gap in rank
basis-score = By the gap in McMahon score
field-none_from = No handicap from this rank up
field-reduction = Take off the gap
field-most_stones = Most stones
tables-hint = One line a step: a gap, its stones, and perhaps a komi, such as “4 2 -3.5”. A line holds up to the next one's gap. 1 stone is give-first.
field-criterion = Criterion { $n }
field-categories = Categories
hint-categories = The lowest rank of each, such as “1d, 9k”. Blank for none.
field-club_gap = Score gap to accept, to keep a club apart
hint-club_gap = Blank is 3 in McMahon and 0 in Swiss.
field-country_gap = Score gap to accept, to keep a country apart
hint-country_gap = Blank is 1 in McMahon and 0 in Swiss.
field-ignore_geography_at_top = Ignore clubs and countries in the top group
field-club_groups = Groups of clubs
hint-club_groups = One group a line, with commas between its clubs. A group counts half as much as a club.
field-early_seeding = Seeding in early rounds
field-early_rounds = Number of early rounds
field-late_seeding = Seeding in later rounds
seeding-fold = Fold: first meets last
seeding-slip = Slip: first meets the middle
seeding-random = Top half meets bottom half at random
field-drawn_down_from = Draw a player down from
field-drawn_up_from = Draw a player up from
part-top = The top of the group
part-middle = The middle of the group
part-bottom = The bottom of the group
field-repay_draws = Repay a draw up with a draw down, and the reverse
field-within_categories = Pair within categories

## Players

players-n = { $n ->
        [one] 1 player
       *[other] { $n } players
    }
no-players = Nobody is entered yet.
paste-list = Type or paste a list
field-list = One player a line
hint-list = Such as “Berg, Anna 3k Lund”, with the family name first. Only the name is needed. Rows copied from a spreadsheet work too, with or without their header.
add-players = Add players
add-one-player = Add one player
add-player = Add player
edit-player = Edit, sit out or withdraw
field-last_name = Family name, or whole name
field-first_name = Given name
field-rank = Rank
hint-rank = Such as 12k or 3d. Blank for none yet.
field-club = Club
field-country = Country
field-rating = Rating
field-correction = Correction to the starting score
field-provisional = Not confirmed yet: leave out of the pairing
sits-out = Sits out
withdraw = Withdraw
rejoin = Bring back
start = Start
starting-score = Starting McMahon score
status-withdrawn = withdrawn
status-provisional = not confirmed
status-joined = from round { $n }
status-sits-out = sits out { $count ->
        [one] round
       *[other] rounds
    } { $rounds }

## Rounds

pair-round = Pair round { $n }
pair-anyway = Pair round { $n } anyway
pair-anyway-hint = A game with no result scores nothing for either player, until you enter one.
pair-again = Pair again
discard-draft = Discard the draft
not-paired-yet = This round is not paired yet.
draft-hint = Only the staff can see this pairing.
publish-round = Publish round { $n }
edit-hint = To change a game, tick its players. For stones, komi, colours or table, open its terms.
edit-swap = Swap the two
edit-pair = Pair the two
edit-bye = Give the bye
edit-unpair = Unpair
edit-pairing = Change who plays whom
back-to-round = Back to round { $n }
change-round = Change or take back this round
take-back = Take back round { $n }
take-back-hint = Taking a round back removes its games, results and records, so that it can be paired afresh.
take-back-sure = Yes, remove them
replace-detailed-result = This result says how the game was won. Replace it?
has-withdrawn = { $name } has withdrawn
tap-the-winner = Tap the winner.
result-keys = Or use keys: ↓ and ↑ to move, B or W for the winner, D for a draw, X to clear.
turn-bye = Bye
turn-absent = Not playing
turn-unpaired = Not paired
turn-unopposed = Wins a board that the other team left empty
warning-wish-unmet = This wish is not met: “{ $wish }”.
warning-no-partner = { $name } is not a whole pair this round.
warning-qualifier-missing = { $name } qualifies on the present standings, but is not entered.
stray-heading = No longer fits the bracket, since an earlier result was corrected
pairs-by-pins = To change who meets whom, pin a game and pair again.
swipe-for-bracket = Swipe the bracket sideways for its other rounds.
swipe-for-grid = Swipe the table sideways for the grid of games.
level-match-hint = A match that is level goes to the team that won the highest board.
follow-live = Follow live
done-draw-closed = Added, but the draw is made and they are not in it. To draw again, take the rounds back.
turn-free = No game this round
turn-reserve = In reserve
warning-outdated = A result, a player, a wish or a setting has changed since this was paired. Pair again to take that in.
warning-kept-apart = Table { $table }: { $first } and { $second } were to be kept apart.
warning-no-team = { $name } is in no team, so is not paired.
warning-blocked = Every possible round has a rematch or a second bye. Too few opponents are left for { $names }.
compromises = Compromises
compromise = { $flaw }: { $count ->
    [one] table
   *[other] tables
    } { $tables }
compromise-bye = The bye: { $name }
compromise-high-bye = The bye is not on the lowest score that could have it
flaw-rematch = Rematches
flaw-second-bye = Second byes
flaw-kept-apart = Games between those to be kept apart
flaw-categories = Games between categories
flaw-high-bye = Points of the bye above the lowest score
flaw-gap = Gaps in score
flaw-club = Games within a club
flaw-near = Games within a country or a group of clubs
flaw-redrawn = Drawn the same way again
flaw-colour = The same colour too often
edit-better = Better. { $flaw }: { $now }, down from { $before }.
edit-worse = Worse. { $flaw }: { $now }, up from { $before }.
edit-neutral = That is no better and no worse for scores, clubs and colours.
edit-pin = Pair and pin
edit-hint-teams = To bring in a substitute or change boards, tick two of one team and swap them.
league-hint = Publishing it publishes every round of the league.
take-back-league = This removes every round of the league, with its results and records.
why-heading = Pairing
warning-rematch = Table { $table }: { $first } and { $second } have met before.
warning-second-bye = { $name } has had a bye before.
warning-unpaired = { $name } is due to play, but has no game.
warning-no-rank = { $name } has no rank, so counts among the weakest and plays even.
warning-absent = { $name } is paired, but is not down to play this round.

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
hint-handicap = 0 for an even game, 1 for give-first.
hint-game-komi = In points. Blank is { $even } in an even game, and otherwise { $handicap }.
field-table = Table
colours = Colours
colour-black = Black
colour-white = White
colour-undrawn = Not drawn
side-first = First player
side-second = Second player
colours-to-draw = colours to be drawn
colours-not-drawn = Colours are not drawn yet. Do nigiri at the board, or ask a referee.
colours-not-noted = Nobody noted who had Black.
start-nigiri = Hide the stones for nigiri
draw-lots = Draw lots
parity-odd = Odd
parity-even = Even
record-colours = Or record colours that were settled at the board:
has-black = { $name } has Black
stones-n = { $n ->
        [one] 1 stone
       *[other] { $n } stones
    }
draw-hidden = Hidden
draw-revealed = Revealed
draw-abandoned = Abandoned
draw-story-hidden = The stones are hidden, and { $name } guesses odd or even. This seal fixes their number:
draw-story-nigiri = { $name } said { $guess ->
        [odd] odd
       *[even] even
    }, and the hand held { $stones }. { $winner } { $next ->
        [chooses] chooses a colour.
       *[black] takes Black.
    }
draw-story-lots = By lot: an odd number gives { $name } Black, and the number was { $stones }. { $winner } takes Black.
draw-story-abandoned = This draw was abandoned before the guess.
draw-story-earlier = These two had this draw in a game that was then removed.
check-draw = Check this draw
check-draw-hint = The first line holds the number of stones. Its SHA-256 is the second line, which was fixed on { $when }.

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

## Records

record = Record
no-record = no record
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
leftovers = Still to place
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
penalties = Penalties
penalties-hint = They come off a raw count and off a record's count. A margin that was typed in stays as it is.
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
accept-count = Accept the count, { $counted }
let-stand = Let the result stand
ruling-accepted = The referee accepted the count.
ruling-stands = The referee let the result stand.
ruling-lapsed = no longer in force
error-no-count-to-accept = This game did not end in a count.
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
finding-edited = Stones were added or removed by hand after play began.
finding-not-counted = The final position is not counted, so the margin is not confirmed.
finding-count-agrees = The final position counts to { $counted }.
finding-count-contradicts = The final position counts to { $counted }, which is not the result.
finding-count-differs = The final position counts to { $counted }. The difference may come from what the record leaves open.
finding-too-close = The game is so close that one move left out of the record would change the winner.
finding-unfinished = The record stops before both players pass, so the last neutral points were filled in for the count.
finding-in-doubt = It is not clear whether the stones at { $points } live.
finding-unknown-name = The record has another name for { $colour }. That is often a handle or another spelling.
finding-no-result = There is no result to compare the play with.
finding-no-colours = Nobody noted who had Black, so the result cannot be compared.
finding-no-cycle = The result is void, but no position in the record repeats.
finding-repetition = Move { $number } repeats an earlier position.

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
cross-legend = 5+b2 is a win against no. 5, as Black with 2 stones. − is a loss, = a draw, ∅ no result, ? not finished, ! by default, 0+ a bye and · no game.
exported-legend = 5+/b2 is a win against line 5, as Black (w is White) with 2 stones. - is a loss or no result, = a draw, ? not finished or colours unknown, ! by default, 0+ a bye, and an empty cell no game.
exported-round-legend = B+3.5 is a win for Black by 3.5 points, and W+R one for White by resignation. T is on time, and F by forfeit. A name alone has a bye.
criterion-mms = MMS: McMahon score
criterion-sosm = SOS: sum of opponents' McMahon scores
criterion-sosm1 = SOS-1: McMahon SOS without its lowest term
criterion-sosm2 = SOS-2: McMahon SOS without its lowest two
criterion-sodosm = SODOS: sum of beaten opponents' McMahon scores
criterion-sososm = SOSOS: sum of opponents' McMahon SOS
criterion-cussm = CUSS: sum of own McMahon score after each round
criterion-nbw = Wins: number of wins, with ½ for a draw
criterion-sosw = SOS (对手分): sum of opponents' wins
criterion-sosw1 = SOS-1: SOS of wins without its lowest term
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
criterion-reach = How far in the bracket
criterion-ext = EXT: exploits tried
criterion-exr = EXR: exploits achieved
criterion-sdc = SDC: tied players beaten, if all have met
criterion-dc = DC: direct confrontation among tied players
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
marked-legend = A marked figure is the tie-break that puts its row ahead of the next.
grid-legend = Each numbered column is the opponent on that line: + a win, − a loss, = a draw, ? still to play.
group = Group { $name }
not-in-draw = Not in the draw
members-results = Each player's results
stray-game = Round { $n }: { $first } against { $second } no longer fits the bracket, since an earlier result was corrected.
heading-ext = EXT
heading-exr = EXR
heading-sdc = SDC
heading-dc = DC
heading-rank = Rank
heading-rating = Rating
heading-cat = Category

## Claiming a place

link-for = Make a link for { $name }
place-link = Send this link to { $name }. It works once, within 30 days, and replaces any earlier link or claim.
claim = I am { $name }
claim-intro = This link is for { $name }. With it you can enter your own results here, from your own phone.
claim-sign-in = Sign in, if you have an account

## Matches

kind-match = Match
new-match = New match
start-match = Start the match
field-stronger = Stronger or senior player
field-weaker = Weaker or junior player
field-step = Step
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
fold-series = Length, colours and beating down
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
field-beat_down = Lead that moves the step
hint-beat_down = Usually 4 wins. Blank keeps the step as it is.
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
kadoban-explained = So this game is a kadoban: it can move the step.
step-over-time = The step, game by game
match-won = { $name } wins the match.
match-drawn = The match ends level.
two-phones = Play from two phones
two-phones-hint = A player's link lets them guess at nigiri and enter results on their own phone.
draw-story-sealed-lot = The lot is sealed, and an odd number gives { $name } Black:

## Clubs

kind-club = Club
new-club = New club
create-club = Create club
club-role = { $role ->
        [director] Officer: does everything
       *[referee] Helper: enters games
    }
ladder = Ladder
play = Play
members = Members
dated = { $day }: { $what }
short-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
undo = Undo
download-csv = Download as CSV
field-ladder = Ladder
hint-ladder-replays = A change replays the open season under the new rules.
ladder-position = Position: beat someone above you, and take their place
ladder-rung = Rungs: up one for a win, down one for a loss
ladder-points = Points: the gap sets stones and komi
ladder-rating = No ladder: only ratings
fold-club-more = Rules, place and who can see it
fold-club-about = Name, place and who can see it
fold-position = Challenges
fold-rung = Rungs
fold-points = Points
field-class = Weight of a game in the rating
class-a = Full, as EGF class A
class-b = ¾, as class B
class-c = ½, as class C
class-d = ¼, as class D
field-range = Places up that one may challenge
field-days = Days to play a challenge
field-rest_days = Days before a rematch counts
field-most_open = Open challenges a member may make, or receive
field-casual_games_count = A game that could have been a challenge counts as one
field-timeout_removes = A defender who misses the deadline also drops off the ladder
field-rungs = Rungs in a rank, { $band ->
        [0] for dans
        [1] 1k to 6k
        [2] 7k to 16k
       *[3] 17k to 30k
    }
field-komi_a_rank = Black's points for each rank beyond the most stones
field-per_stone = Points to a stone
field-level_komi = Komi between equal points
field-points_step = Points that a game moves
field-double_below = Move twice as fast below
field-games_a_day = Games a day that count against one opponent
field-white_wins_draws = White wins a draw
hint-no-stones = 0 makes every game even.
club-colours-alternate = Alternate within each pair
club-colours-winner-stays = The pair's last winner takes White
club-colours-nigiri = Nigiri
club-colours-lots = Lots
rung = Rung
climbed = Climbed
wins-of-games = Wins
moved-up = up { $n }
moved-down = down { $n }
moves-since = Arrows show moves since the start of { $day }.
past-seasons = Past seasons
season-title = { $name }: final table, { $day }
my-page = My page
event-from-roster = Start an event from the roster
add-from-roster = Add players from the club's roster
roster-hint = Tick who plays. Each is entered with their rank and rating in the club.
field-counts_for_club = Its games count for the club's ladder and ratings

add-members = Add members
add-member-or-guest = Add one member or guest
members-hint = A position ladder starts in the order of this list.
field-guest = A guest: plays and is rated, but is not on the ladder
status-left = has left
status-away = on leave
status-guest = guest
status-off-ladder = off the ladder
status-claimed = has an account
suggested-rank = Suggested rank
recent-games = Recent games
opponents = Opponents
won-lost = Score
next-terms = Next game
rival-terms = { $colour ->
        [black] As Black.{" "}
        [white] As White.{" "}
       *[other] {""}
    }{ $terms }
absence-or-leaving = Leave of absence, or leaving
absence-hint = On leave, a member keeps their place and deadlines wait. Leaving resigns every open challenge, and a returner starts last.
start-absence = Go on leave
end-absence = Come back from leave
leave-club = Leave the club
edit-member = Edit, invite or merge
edit-member-hint = The rank and rating here are those at the very start. For a promotion, adjust the ladder.
field-into = This is a duplicate of
hint-into = Its games and challenges go to that member. This cannot be undone.
merge = Merge

challenges = Challenges
challenge = { $challenger } challenges { $defender }
make-challenge = Make a challenge
challenge-button = Challenge
range-hint = A challenge reaches up to { $range } places.
challenge-deadline = Play by { $day }.
challenge-paused = The deadline waits while one of them is on leave.
challenge-unseen = The deadline starts once { $name } has seen this.
challenge-told = Start the deadline
challenge-concede = Concede
ending-won = { $challenger } beat { $defender }, and takes the place above.
ending-lost = { $defender } held off { $challenger }.
ending-drawn = { $challenger } drew with { $defender }, and nobody moves.
ending-timed-out = { $defender } missed the deadline, so { $challenger } wins the challenge.
ending-conceded = { $defender } conceded, so { $challenger } wins the challenge.
ending-withdrawn = { $challenger } withdrew the challenge to { $defender }, and nobody moves.
ending-defender-left = { $defender } left the ladder, so { $challenger } wins the challenge.
ending-challenger-left = { $challenger } left the ladder, so { $defender } keeps the place.
refusal-no-challenges = Only a position ladder has challenges.
refusal-off-ladder = { $name } is not on the ladder.
refusal-away = Not until { $name } is back from leave.
refusal-lower = { $name } is lower on the ladder.
refusal-too-far = { $name } is more than { $range } places up.
refusal-already-open = These two have a challenge open.
refusal-resting = These two met lately. They can meet for the ladder again from { $day }.
refusal-too-many-made = Not until one of { $name }'s own challenges ends: the limit is { $most }.
refusal-too-many-received = Not until a challenge to { $name } ends: the limit is { $most }.

enter-game = Enter a game
pick-first = Pick two players
pick-opponent = { $name } plays…
games-today = These two already have { $n ->
        [one] a game
       *[other] { $n } games
    } today.
not-for-ladder = This game counts for the rating, but does not move the ladder.
other-terms = Other terms, another day, or a draw
other-terms-hint = Change these, then tap the winner. Or start the game, for a nigiri, a count or a record.
start-game = Start, and enter the result later
field-day = Day
hint-day = Blank is today.
field-rated = Counts for the ladder and the rating
field-another = This is another game
unrated = unrated
counting-events = The games of these events count too:
hint-add_unknown = They start with no rank, so set their ranks afterwards.
no-games = No game is entered yet.
awaiting-result = Awaiting a result
awaiting-hint = Tap the winner to confirm or to correct it.
report = { $name } says: { $result }
no-winner = no winner
disputed = They disagree: the staff decide
correct-game = Change its players or day, or remove it
remove-game = Remove this game
propose-games = Propose the evening's games
propose-hint = Tick who is here. Challenges come first, then close games between those who have not met lately.
propose = Propose
proposed-games = Proposed games
proposed-waits = { $name } waits for the first free board.
winner-stays-on = Winner stays on
board-holder = { $name } holds the board, with { $wins ->
        [one] 1 win.
       *[other] { $wins } wins in a row.
    }
board-empty = The board needs two people in its queue.
queue = Queue
join-queue = Add to the queue
longest-runs = Longest runs
close-board = Close the board

adjust = Adjust the ladder, or close a season
adjust-heading = Adjust the ladder
adjust-hint = Fill in only what changes. The grey figures are today's.
hint-adjust-day = Blank is now. An earlier day takes effect before that day's games.
field-shift = Move everyone by
close-season = Close the season
close-season-hint = This keeps a final table. The ladder carries on, and games and wins are counted afresh.
field-season = The season's name
field-last_day = Its last day
hint-last_day = Blank is now.
latest-changes = Latest changes
fact-leave = { $name } left
fact-concede = A challenge was conceded
fact-withdraw = A challenge was withdrawn
fact-close-season = The season { $name } closed
fact-adjust = Adjusted: { $changes }
load-games = Load past games
load-games-hint = One game a row, under a header: date, black, white and result, or date, winner and loser. Stones and komi are optional. Games that are here already are skipped.
field-sheet = CSV, Excel or OpenDocument file
field-games = Or paste the cells
field-add_unknown = Add new names as members

## What the last request did

done-saved = Saved.
done-system-changed = Saved. Scores and tie-breaks now follow the new system, and Swiss takes handicaps from ranks. Check the handicap below.
done-deleted = Deleted.
done-password = Your password is changed, and your other devices are signed out.
done-revoked = The token is revoked.
done-player-added = Player added.
done-player-removed = Player removed.
done-players-added = { $count ->
        [one] 1 player
       *[other] { $count } players
    } added.
done-players-known = Those who were entered already are not added again.
done-withdrawn = Withdrawn from the rounds to come.
done-published = The round is published.
done-taken-back = The round is taken back.
done-result = Result saved.
done-record-attached = Record attached.
done-ruled = Ruling kept.
done-record-removed = Record removed.
done-claimed = This place is now yours.
done-reported = Reported. It counts once your opponent or an officer confirms it.
done-disputed = Your opponent reported another result, so an officer is asked to decide.
done-already-entered = This game was entered already, and counts once.
done-game-removed = The game is removed.
done-games-added = { $count ->
        [one] 1 game
       *[other] { $count } games
    } added.
done-imported = The event is imported.
done-rules-guessed = The file names no rule set, so one was chosen to fit its komi. Check it in the settings.
done-teams = The file's games are not all matches between its teams, so players are paired and ranked one by one. Their teams are kept as names.
done-criterion = The file ranks by a criterion that Teai does not have, which is left out. Check the tie-breaks in the settings.
done-rounds-added = The file has games beyond its number of rounds, so that number was raised.
done-tables-moved = Some games had no table, or shared one, and were given free tables.
done-bye-with-game = A player had both a bye and a game in one round. The game is kept.

## Refusals

error-not-found = There is nothing at this address, or it is private.
error-sign-in-needed = You need to sign in for this, or to send a valid token.
error-forbidden = Your account may not do this.
error-internal = The request failed, and nothing was changed. The server's log has the cause.
error-unavailable = The database does not answer. Try again in a moment.
error-unsaved = Not saved: the server did not answer. Try again.
error-wrong-method = This address does not take that kind of request.
error-foreign-origin = This request came from another site, and was refused.
error-bad-request = The request was incomplete or damaged. Send it again.
error-too-many-fields = The form has more than { $most } fields.
error-request-too-large = This is larger than the limit of { $megabytes } MB.
error-json = The body is not the JSON that this route takes: { $detail }.
error-archived = This is archived. Take it out of the archive to change it.
error-stale = Someone else changed this after you opened it. Check it, and send again to go ahead.
error-saved-as = { $field }: what is saved now is “{ $value }”.
ticked = ticked
not-ticked = not ticked
error-stale-winner = This game was changed meanwhile, and now has { $name } as the winner. Reload to see it.
error-stale-game = This game was changed meanwhile. Reload to see it.
error-event-busy = The event kept changing while the round was being paired. Try again.

error-in-field = { $field }: { $cause }
error-required = This is needed.
error-choose = Choose one.
error-not-sure = Tick this to go ahead.
error-too-long = This is longer than { $most } characters.
error-number = “{ $text }” is not a whole number from { $least } to { $most }.
error-date = “{ $text }” is not a date. Write it like 2026-04-30.
error-ends-before-start = This is before the first day.
error-time-zone = “{ $text }” is not a time zone.
error-unknown-value = “{ $text }” is not one of the possible values.
error-rank = “{ $text }” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.
error-komi = “{ $text }” is not a komi. Use whole or half points, such as 6.5, from -400 to 400.
error-amount = “{ $text }” is not an amount. Write it like 3.5, 184 or 1¾.
error-slug = Use only the letters a to z, digits and single hyphens, such as “{ $suggestion }”.
error-slug-taken = “{ $slug }” is taken.
error-bar-below-floor = The bar is below the floor.
error-too-many-categories = There can be at most { $most } categories.
error-handicap-row = “{ $text }” is not a gap from 1 to 99, then stones from 0 to { $most }, then perhaps a komi.
error-handicap-row-twice = A gap of { $gap } is listed twice.
error-fewer-rounds = Round { $n } is already paired. Take it back first.

error-wrong-credentials = The account name or the password is wrong.
error-wrong-password = This is not your present password.
error-password-length = A password needs { $least } to { $most } characters.
error-name-taken = There is already an account named { $name }.
error-no-such-account = There is no account named { $name }.
error-sign-up-closed = Sign-up is not open here. Ask the site's administrator for an account.
error-link-spent = This link has been used, or has run out. Ask for a new one.
error-last-administrator = The site needs at least one administrator.
error-last-director = Someone must remain in charge. Add another first.

error-list-empty = There is no player in this list.
error-list = Nobody was added, because { $rows ->
        [one] 1 line needs
       *[other] { $rows } lines need
    } mending.
error-row-without-name = This row has no name.
error-too-many-rows = A list can have at most { $most } rows.
error-too-many-players = There can be at most { $most } players.
error-player-has-games = { $name } is in round { $n }, and so can be withdrawn but not removed.

error-step = “{ $text }” is not a step. Give its name, 2 to { $stones } stones, or a cycle of up to { $games } games, such as “B B W”, that favours the weaker player.
error-no-guess = Nigiri needs a guess: “odd” or “even”.
error-not-your-guess = The guess is { $name }'s.
error-place-already-held = Your account already holds another place here.
error-not-a-member = { $name } is not a member of { $club }.
error-against-oneself = { $name } cannot be on both sides of a game.
error-future-date = { $day } is in the future.
error-member-has-games = { $name } has games, and so can leave or be merged, but not be removed.
error-merge-opponents = { $first } and { $second } are the same entry, or have played each other.
error-challenge-ended = This challenge has ended already.
error-ask-an-officer = Only an officer can change this game now.
error-pair-just-entered = Someone has just entered another result for these two. If this is a second game, tap the winner again.
error-pair-entered-today = These two have a game on this day already. Tick this if yours is a second one.
error-nothing-adjusted = Nothing was filled in.
error-games-header = There is no header with date, black, white and result, or with date, winner and loser.
error-row-without-result = This row has no result.
error-row-two-winners = The result and the winner disagree.
error-yes-or-no = “{ $text }” is neither yes nor no.
error-date-ambiguous = “{ $text }” could put the day or the month first. Write dates like 2026-04-30.
error-namesakes = More than one member is called { $name }. Write one of: { $choices }.
error-workbook = The workbook cannot be read: { $detail }.
error-already-paired = Round { $n } is already paired.
error-already-drafted = Round { $n } is already paired, as a draft. Publish or discard it on the round's page.
error-earlier-round = Round { $n } must be paired and published first.
error-later-round = Round { $n } must be taken back first.
error-too-few-players = Round { $n } needs at least two players.
error-open-games = Round { $n } still has { $games ->
        [one] 1 game
       *[other] { $games } games
    } with no result.
error-round-is-draft = Round { $n } is a draft. Publish it first.
error-pick-two = Tick exactly two players for that.
error-pick-one = Tick one player for that.
error-game-is-settled = The game at table { $table } has a result or a record. Clear that first.
error-handicap-needs-black = A handicap game needs someone to take Black.
error-handicap-fills-board = The board cannot hold that many stones.
error-already-drawn = This game's colours are already drawn, or it is over.
error-no-hidden-stones = No stones are waiting for a guess. There is only one guess.
error-colours-unknown = This game's colours are not recorded yet, so Black and White mean nobody.
error-result = “{ $text }” is not a result. Use B+R, W+3.5, B+T, W+F, B+, Draw, Void, BothWin or BothLose.
error-no-margin = Give the margin, or say that the way of winning was not noted.
error-margin-too-large = The board cannot hold this margin.
error-margin-and-komi = A count with a komi of { $komi } cannot give this margin. Check it, or confirm it.
error-count-empty = Give Black's count or White's.
error-count-not-in-halves = An area is counted in whole and half points.
error-count-too-large = A board of { $board } points cannot hold this count.
error-count-total = The two counts add up to { $total }, but the board has { $board } points.

## Files that cannot be read

error-at-line = Line { $line }: { $cause }
error-in-file = { $file }: { $cause }
error-in-file-at-line = { $file }, line { $line }: { $cause }
error-no-file = Choose a file.
error-file-too-large = The file is larger than the limit of { $megabytes } MB.
error-xml = The XML is damaged: { $detail }.
error-xml-cut-short = The file is cut short.
error-xml-too-large = The file holds far more than any tournament does.
error-player-unknown = “{ $text }” is not among the players.
error-player-ambiguous = “{ $text }” could be more than one of the players.
error-paired-twice = { $name } is paired twice in round { $n }.
error-not-sgf = This is not an SGF game record.
error-no-records-in-folder = This folder holds no game record.
error-several-games = The file holds { $games } games. Attach only this one.
error-sgf-other-game = This is a record of a game other than Go.
error-sgf-size = “{ $text }” is not a board from 2×2 to 25×25.
error-sgf-point = “{ $text }” is not a point on the board.
error-sgf-cut-short = The record is cut short: a closing parenthesis is missing.
error-sgf-open-bracket = The record is cut short: this bracket is never closed.
error-sgf-too-long = The record holds far more than any game does.
error-sgf-too-many-moves = The game is longer than the limit of { $most } moves.
error-sgf-too-many-games = The file holds more than the limit of { $most } games.
error-not-record = This is not an SGF, GIB, NGF or UGF game record.
error-record-lacks = The record is cut short or damaged: “{ $part }” is missing.
error-record-header-cut-short = The record is cut short: it ends inside its header.
error-record-too-few = The record is cut short: it ends at move { $found } of { $stated }.
error-record-move = “{ $text }” is not a move on this board.
error-record-move-order = Move { $n } should come here. A line is missing or out of order.
error-record-second-game = A second game starts here. Save each game in a file of its own.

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
recorder-finish = Finish and attach the record
recorder-finish-hint = If the game was counted, tap Pass for both players first.
done-recording-finished = The recording is finished.
done-recording-discarded = The recording is discarded.
error-taps = Those taps cannot be read.
error-cannot-record = This game cannot be recorded now.
error-being-recorded = Someone else is recording this game.
error-recording-ended = This recording has ended, or someone has taken it over.
error-has-other-record = The game was given another record meanwhile. Your moves are kept, and can be attached once that one is removed.

## Why a game was paired

why-only-two = They are the only two on { $score }.
why-group = Both are on { $score }: numbers { $high } and { $low } of the { $size } in that group. { $seeding ->
    [fold] The first meets the last, and so on inwards
    [slip] The top half meets the bottom half in order
   *[random] The top half meets the bottom half by chance
    }{ $detour }.
detour-none = {""}
detour-met = , but { $name } has met that opponent
detour-wish = , but the director had another wish for { $name }
detour-near = , but { $name } shares a club or country with that opponent
detour-colours = , but { $name } and that opponent are owed the same colour
detour-others = , as nearly as the other games allow
why-drawn = { $name } is drawn down from { $from } to { $to }: { $cause }{ $choice }.
cause-alone = there was nobody else to pair on { $score }
cause-odd = the group on { $score } was odd, counting anyone drawn into it
cause-met-all = everyone else on { $score } is an earlier opponent
cause-later = a closer round would have forced a rematch, now or later
cause-others = a closer round would have had a rematch, or more games between those who are kept apart
choice-only = {""}
choice-others-drawn = , and the others have been drawn down before
choice-repays = , and this repays an earlier draw up
choice-fits = , and no other choice suited the round better
why-categories = A category could not be paired within itself, so these two play across categories.
why-rematch = They have met before, but no round without a rematch was possible.
why-pinned = The director pinned this game.
why-by-hand = The director paired this game by hand.
why-schedule = The round robin's table has number { $first } meet number { $second } in this round.
why-series = { $title }, game { $game } of at most { $best_of }
why-replay = { $title }, played again to find a winner
title-last = { $n ->
    [2] Final
    [4] Semi-final
    [8] Quarter-final
   *[other] Round of { $n }
    }
title-third-place = Third place
title-winners = Winners' round { $n }
title-losers = Losers' round { $n }
title-grand-final = Final
title-second-final = Second final

## Schedules, teams, sections and stages

field-groups = Groups
field-double = Everyone meets twice
field-league = Publish every round at once, to be played in any order
field-best_of = Games in a tie, at most
field-final_best_of = Games in the final, at most
hint-final_best_of = Blank for as many as in the other ties.
field-tie_colours = Colours in a tie of several games
field-third_place = A game for third place
field-second_final = The unbeaten finalist must be beaten twice
about-one-final = One tie decides it, whoever was unbeaten
field-seed = Seed
hint-seed = The seeded come first, and everyone else by strength.
field-full_handicap = Give the full gap in rank as handicap
field-doubled = A win is 2 points, and a draw 1
field-first_table = First table
fold-teams = Teams, pairs and tables
field-lineup = Who plays
lineup-singles = Individuals
lineup-teams = Teams
lineup-pairs = Pair Go
field-boards = Boards
about-teams = Teams, on { $boards ->
    [one] one board
   *[other] { $boards } boards
    }
field-team = Team or pair
field-board = Place in the team's order
hint-board = Blank goes by strength. Those beyond the last board are substitutes.
no-team = In no team
teams-list-hint = Each club is a team, unless the list has a header with a Team column.
pairs-list-hint = Each two lines in turn are a pair, unless the list has a header with a Pair column.
error-team-is-fixed = Round { $n } depends on this player's team, so it cannot change.
error-only-team-mates = In a team event, only two of one team can be swapped. To change a match, pin it and pair again.
error-not-by-hand = These games follow from the draw. Before round 1 is published, you can change it: give players seeds on their pages, and pair again.
error-player-in-draft = { $name } is in the draft of round { $n }. Discard the draft first.
error-fixed-by-draw = This cannot change once a round is paired. Take the rounds back first.
error-group-too-large = A round robin's group holds at most { $most }. Set more groups in the settings.
error-no-tie-ready = No tie of the bracket is ready. An earlier game still needs a result.
sections = Sections
main-section = Main
sections-link = Add a section or a later stage
sections-hint = A section, such as an age group or a side event, has its own format, rules, tables and standings. A stage takes the best of an earlier one.
field-section_name = Name of the section or stage
field-follows = Its players
follows-none = Are entered, as in a section
follows-stage = Are the best of { $name }
field-qualifiers = How many go on to it
about-qualifiers = The best { $top } of { $name }
fold-section-more = Rounds, teams, handicap and board
add-section = Add it
remove-section = Remove { $name }
remove-section-sure = Its players leave the event too, unless they are in another section.
choose-from-sections = Choose from the other sections
choose-qualifiers = Choose who goes on
tied-at-the-cut = The last place that goes on is tied between { $names }. A director must choose.
enter-ticked = Enter those ticked
move-ticked = Move them here
no-candidates = Everyone in the event is here already.
error-stage-unfinished = { $name } is not over yet.
error-later-stage = { $name } has begun, and depends on these rounds. Take its rounds back first.
error-section-in-use = The first section, and one that has rounds or leads to a later stage, cannot be removed.
error-too-many-sections = An event has at most { $most } sections and stages.
error-table-in-other-section = Another section has table { $n } in this round.

## Wishes

wishes = Wishes for the pairing
wishes-link = Pins, fixed tables and people to keep apart
wishes-hint = Only the staff see these. Each holds from the next time that a round is paired.
field-wish = Wish
wish-kind-apart = Keep a family, or any two, apart
wish-kind-game = Pin a game
wish-kind-bye = Pin the bye
wish-kind-table = Give a player the same table in every round
wish-kind-stand-by = A stand-by, who plays only to even the field
field-who = { $n ->
    [1] Player
   *[other] And
    }
field-wish_round = Round
add-wish = Add the wish
wish-apart = Keep apart: { $names }
wish-game = Round { $n }: { $first } plays { $second }{ $table ->
    [0] {""}
   *[other] {" "}at table { $table }
    }
wish-bye = Round { $n }: { $name } has the bye
wish-table = { $name } always plays at table { $table }
wish-stand-by = { $name } stands by
done-wish-made = Saved. If the round has a draft, pair it again.
error-named-twice = The same player, or team, is named twice.
error-pinned-but-away = { $name } is not down to play round { $n }.
error-wish-contradicts = That contradicts another wish: “{ $other }”. Remove that one first.

## Languages

language = Language
language-name = English
rank-kyu = { $n }k
rank-dan = { $n }d
rank-professional = { $n }p
day-and-time = { $date }, { $time }

## Entry

enter-event = Enter this event
send-entry = Send the entry
entry-closed = Entry is closed.
entry-closes = Entry closes at the end of { $date }.
places-left = { $n ->
    [0] The event is full, so you will join the waiting list.
    [one] One place is left.
   *[other] { $n } places are left.
    }
fee-is = Fee: { $fee }
entry-hint = You need no account. You get a private link, which is your page for the whole event.
enter-another = Enter another player on this link
fold-alias = Appear under another name
field-alias = Alias
hint-alias = If you give one, the public sees only this. The staff see the real name.
field-born = Year of birth
hint-born = For prizes by age. It is not shown.
field-contact = E-mail or phone
hint-contact = Only the directors see it, and you can erase it.
done-entered = Your entry has arrived. Bookmark this page: its link is your key.
waiting-list = Waiting list
error-entered-already = This link has a player of that name already.
entry-rules = Entry
field-entry_open = Anyone can enter by the public form
field-closes_on = Last day of entry
field-cap = Most players
hint-cap = For each section. Later entries wait for a place.
field-fee = Fee
hint-fee = Such as “10 euros, at the desk”. With one, the desk can tick who has paid.
field-questions = Your own questions
hint-questions = One on each line.
field-check_in = Pair only those who have checked in
hint-check_in = Whoever has played a round counts as here. From the event's first day, players can also check in by their own links.
error-too-many-questions = There can be at most { $most } questions.

## Check-in

check-in = Check-in
present-of = { $present } of { $entered } present
check-in-is-off = Everyone is paired, present or not. A director can change that under Entry.
is-checked-in = { $name } is checked in.
is-not-checked-in = { $name } is not checked in.
paid = Paid
mark-paid = Mark as paid
likely-duplicate = Entered twice?
admit = Give a place
issue-link = New private link
issue-group-link = New link for all on this link
private-link-for = The private link of { $name }. Any earlier one has ended.
erase-contact = Erase contact details
erase-all-contacts = Erase everyone's contact details
erase-sure = Answers to your questions go too, and this cannot be undone.
done-erased = The contact details are erased.
error-ask-the-desk = Please ask at the desk.

## A player's own page

own-entered = You are entered. Your game will appear here.
own-waiting = You are on the waiting list. This page will say when you have a place.
own-withdrawn = You have withdrawn.
own-not-checked-in = Check in when you arrive, or you will not be paired.
own-check-in = I am here
own-bye = You have the bye in round { $n }.
own-no-game = You have no game in round { $n }.
own-against = against { $name }
own-colour = You have { $colour }.
own-won = I won
own-lost = I lost
own-you-won = You won.
own-you-lost = You lost.
own-how = Say how first, if you like
own-margin = By this many points
own-margin-zi = By this many zi
own-reported = You reported: { $result }. Your opponent, or the desk, must confirm it.
own-to-confirm = { $name } reports: { $result }. Give the same result to confirm it, or another to dispute it.
own-disputed = Your two reports differ, and the desk has been told. Correct yours, or go to the desk.
own-missing = My opponent is not here
own-missing-noted = The desk knows that a player is missing.
own-next = Round { $n } starts at { $time }.
own-results = My results
own-away = Sit out a round, or withdraw
own-sit-out = Sit out round { $n }
own-play-after-all = Play round { $n } after all
own-withdraw-sure = I will play no more rounds.
own-link = Your private link
own-link-hint = Whoever has it can act for you. If you lose it, the desk can give you a new one.
starts-at = Starts at { $time }
error-result-stands = This game has a result already, and it stands. If it is wrong, please go to the desk.
error-past-cut-off = It is too late to change that round yourself. Please ask at the desk.

## The desk

desk = Desk
desk-out = Boards still out: { $n }
desk-unconfirmed = Reported, not yet confirmed: { $n }
desk-disputes = Disputed: { $n }
desk-missing = No-shows: { $n }
note-no-show = Someone has not come to the board
both-here = Both are here now
forfeit = Forfeit
forfeit-at = forfeits at { $time }
no-shows-question = These did not come in round { $n }. They are paired again unless you say otherwise.
next-no-shows = Someone did not come in round { $n }.
next-ask = Say whether they play on
field-keyed = Result by keyboard
hint-keyed = The table's number, then B if Black won, W if White won, or D for a draw.
error-keyed = “{ $text }” is not a table's number followed by B, W or D.
error-table-has-result = Table { $n } has a result already: { $result }. Change it on the round's page.
announcements = Announcements
field-announcement = Tell everyone
announce = Announce
timetable = Timetable
timetable-hint = Times are in the event's time zone, { $zone }.
field-lateness = Minutes late before a forfeit
field-cut_off = Minutes before a start when sitting out closes
hint-cut_off = It also closes when the round is paired.
field-rooms = Rooms
hint-rooms = One on each line, after its first table: “1 Main hall”, “21 Library”.
error-start = “{ $text }” is not a date and time. Write it as 2026-05-01 10:00.
error-starts-earlier = This is before the start of round { $n }.
error-room = “{ $text }” is not a table's number followed by a short name.
edit-leftovers = Pair the leftovers
mend-hint = Tick whoever came late or has left, then pair the leftovers. No other board moves.
why-leftovers = They were left over after someone came late or left.
invite-by-link = Invite by link
staff-link = This link adds one person to the staff, within 7 days.
join-intro = You are invited to the staff, as: { $role }.
join-staff = Join the staff
done-joined = You are on the staff.
projector = Projector

## Paper

paper = Paper
paper-tables = By table
paper-names = By name
paper-slips = Result slips
paper-wall = Wall list
paper-cards = Name cards
paper-certificates = Certificates
print-this = Print
stamp = Printed { $when }, version { $version }
opponent = Opponent
slip-hint = Tick the winner, both sign, and bring this to the desk.
certificates-for-all = Add one for every player
certificate-place = Place { $n }
certificate-signer = Tournament director

## Corrections and the journal

correction-title = Change an earlier round's result
correction-hint = The pairings since then stay as they are. The standings change like this:
field-correction_reason = The reason, for the journal
shift = { $name }: from place { $from } to { $to }
no-shift = Nobody's place changes.
leave-as-it-is = Leave it as it is
journal = Journal
older-steps = Older steps
undo-step = Undo
undone = Undone
done-undone = The step is undone.
told = { $what }: { $subject }{ $more ->
    [0] {""}
   *[other] , and { $more } more
    }
told-game = table { $table }, { $first } – { $second }
told-in-round = round { $n }, { $game }
told-result = { $game }. { $result }
told-correction = { $game }. { $result } (it was: { $before })
told-undo = By undo. { $what }
told-and = { $first }; { $second }
error-cannot-undo = That step cannot be undone.
error-steps-depend = Later steps depend on it ({ $count }). Undo them first, the latest first: { $steps }.
journal-event-created = Event created
journal-settings-changed = Settings changed
journal-stage-added = Section added
journal-stage-changed = Section changed
journal-stage-removed = Section removed
journal-staff-changed = Staff changed
journal-staff-invited = Staff invited
journal-archived-changed = Archived or brought back
journal-competition-deleted = Deleted
journal-entry-changed = Entry settings changed
journal-timetable-changed = Timetable changed
journal-prizes-changed = Prizes changed
journal-finalised = Finalised
journal-reopened = Reopened
journal-announced = Announced
journal-announcement-removed = Announcement removed
journal-player-added = Entered
journal-player-changed = Player changed
journal-player-withdrawn = Withdrawn
journal-player-returned = Came back
journal-player-removed = Removed
journal-checked-in = Checked in
journal-checked-out = Check-in taken back
journal-fee-changed = Fee ticked or unticked
journal-place-given = Given a place
journal-link-issued = New private link
journal-contacts-erased = Contact details erased
journal-wish-made = Wish added
journal-wish-dropped = Wish removed
journal-round-paired = Paired
journal-round-published = Published
journal-round-unpublished = Made a draft again
journal-round-edited = Pairing edited
journal-round-taken-back = Taken back
journal-round-restored = Restored
journal-bar-settled = Bar settled
journal-result-entered = Result
journal-result-reported = Result reported
journal-no-show-noted = No-show noted or cleared
journal-terms-changed = Terms changed
journal-penalties-changed = Penalties changed
journal-draw-started = Colour draw started
journal-draw-ended = Colour draw ended
journal-colours-drawn = Colours drawn
journal-colours-recorded = Colours noted
journal-record-attached = Record attached
journal-record-removed = Record removed
journal-record-checked-again = Record checked again
journal-record-left-over = Record left over
journal-record-discarded = Record discarded
journal-recording-started = Recording started
journal-recording-discarded = Recording discarded
journal-ruled = Ruling

## Prizes and the end

prizes = Prizes
add-prize = Add a prize
field-merit = For
merit-place = Top places
merit-wins = A number of wins
merit-ranks = A band of ranks
merit-age = An age group
merit-country = A country
merit-promotion = Promotion (升段) for the top share
merit-clubs = Clubs or schools
field-winners = Winners
field-least_wins = Wins, at least
field-weakest = From rank
field-strongest = To rank
field-born_from = Born in or after
field-share = Percent who are promoted
field-counted = Players who count for each
field-prize_name = Its name, if you like
prize-wins = { $n } or more wins
prize-age = Born in { $year } or later
prize-country = Best of { $country }
prize-promotion = Promotion
prize-clubs = Clubs, by their best { $n }
no-prize-winner = Nobody
one-prize-each = One prize a person, in this order.
allow-many-prizes = Allow several
allow-one-prize = Allow only one prize a person
prizes-so-far = Not every round is played.
finalise = Finalise
finalise-hint = Finalising freezes the standings of every section, and shows the prizes to everyone.
finalised = Final
finalised-hint = The standings and prizes are final.
reopen = Reopen
copy-event = Copy as next year's event
done-copied = This is the copy, 52 weeks on, with no players yet.
error-finalised = This event is finalised. A director can reopen it under Prizes.
error-cannot-finalise = Some games still have no result: { $games }.
error-too-many-prizes = There can be at most { $most } prizes.

## Files in and out

read-file = Read the file
choose-another-file = Choose another file
preview-hint = This is what was read. Nothing is stored yet.
preview-teams = Teams
preview-categories = Categories
preview-club-groups = Groups of clubs
preview-games = { $games } in { $rounds ->
    [one] 1 round
    *[other] { $rounds } rounds
    }{ $open ->
    [0] {""}
    *[other] , { $open } with no result
    }
source-opengotha = OpenGotha
source-pairgoth = Pairgoth
source-macmahon = MacMahon
source-egf = Results for the EGF
source-ffg = Results for the FFG
source-aga = Results for the AGA
source-teai = Teai
done-results-only = A result file has no tables, no ratings and few settings. Check the system, the handicap and the time in the settings.
done-time-guessed = The file gives only the adjusted time, which includes overtime, so a time system was chosen to fit it. Check it in the settings.
done-stones-from-grades = Some games state no stones, so theirs were worked out from the grades, as the EGF does.
done-rounds-guessed = The file has no rounds, so its games were divided into rounds in their order.
done-games-without-result = Games marked “?” have no result. OpenGotha writes that for draws and for results by default too.
done-teams-as-players = Each team or pair is imported as one player, without its members.
done-other-scoring = The file counts missed rounds in SOS in a way that Teai does not, so tie-breaks may differ.
error-not-a-tournament = This is not a tournament file that Teai reads: OpenGotha, Pairgoth, MacMahon, EGF, FFG, AGA or its own.
error-json-file = The JSON is not as it should be: { $detail }.
error-newer-file = The file has format version { $version }, which this Teai does not know. Upgrade Teai to read it.
error-out-of-range = The value is out of range, too long, or at odds with the rest.
error-unknown-member = There is no member “{ $name }”.
error-cell = “{ $text }” is not a result such as 5+/b2. Each line must end in { $rounds } of those.
error-no-grade = The line has no name with a grade after it.
error-cells-disagree = In round { $n }, player { $opponent } does not have this game with the same result, colours and stones.
error-aga-game = A game is White's id, Black's id, the winner's colour, the stones and the komi.
files = Files
files-link = Rating files and downloads
other-files = Other files
add-to-calendar = Add to a calendar
winner = Winner
target-xml = OpenGotha
target-h9 = Results for the EGF
target-tou = Results for the FFG
target-aga = Results for the AGA
target-csv = Standings as CSV
target-xlsx = Excel workbook
target-sgf = Game records
target-ics = Calendar
target-html = Web page
target-json = Teai's own file
target-hint = { $target ->
    [xml] To carry on in OpenGotha or Pairgoth.
    [csv] With real names. It reads back as a list of players.
    [xlsx] The standings and every round, with real names.
    [sgf] All of them, as a zip of SGF.
    [ics] The start of each round.
    [html] The whole event in one file, for your club's own site.
    [json] Everything, contact details too. Any Teai can import it.
    *[other] Checked before you send it.
    }
error-export = The file could not be written: { $detail }.
error-no-schedule = The event has neither a date nor a timetable.
error-no-records = No game has a record.
error-pairs-unrated = No rating office rates Pair Go.
error-no-games-to-rate = No round is published yet, so there is nothing to rate.
error-name-unwritable = The name “{ $name }” cannot be written in this file's letters. Enter it in Latin letters.
export-one-section = This file holds one section: { $name }.
export-namesakes = OpenGotha refuses two players of one name, so these are numbered: { $names }.
export-clubs-cut = OpenGotha's clubs have four letters: { $names }.
export-countries = OpenGotha's countries have two letters, so these players' are left out: { $names }.
export-beyond-opengotha = OpenGotha itself stops at { $players } players and { $rounds } rounds, and will not open this file whole.
export-other-system = OpenGotha does not have this system, and will pair further rounds another way.
export-criteria = OpenGotha lacks some of the tie-breaks, so its places may differ.
export-pairs = Each pair is written as one player.
export-byes = A round has several byes, of which OpenGotha keeps one.
export-odds = OpenGotha keeps no komi for a single game, and no more than 9 stones.
export-void = A void game is written as a loss for both.
office-egf = EGF
office-ffg = FFG
office-aga = AGA
office-id = { $office ->
    [egf] EGF PIN
    [ffg] FFG licence
    *[aga] AGA id
    }
fold-ids = Numbers at rating offices
check-clean = Nothing needs a look.
check-class = Class { $class }: { $time } is an adjusted time of { $minutes } minutes.
check-no-class = The games are too fast for any of the EGF's classes: their adjusted time is { $minutes } minutes. Check the time in the settings.
check-small-board = The board is not 19×19. Ask the office whether it rates these games.
check-open-games = No result, so left out ({ $count }, each with its round): { $names }.
check-rounds-to-come = Only { $played } of the { $rounds } rounds are published.
check-no-date = The event has no date.
check-no-place = The event has no place.
check-no-id = No { $id } ({ $count }): { $names }.
check-bad-id = The { $id } is not of the right form, and is left out: { $names }.
check-shared-id = The same { $id } as another player: { $names }.
check-lapsed = The licence or membership was not paid when the list was made: { $names }.
check-no-rank = No rank, so written as 30k: { $names }.
check-jump = Two grades or more above their rating, which can reset it: { $names }.
check-doubtful-name = The name has no separate given name, or holds digits or signs. Its first word is sent as the family name: { $names }.
check-namesakes = The same name as another player: { $names }.
check-respelled = The file cannot hold these names as they are, so check their spelling: { $names }.
check-no-country = No country that Teai knows by its code or its English name, so written as XX: { $names }.
check-by-default = Decided by default, and so kept from being rated: { $names }.
check-by-default-rated = Decided by default, but written like a played game, as OpenGotha does for the FFG. They can be left out: { $names }.
check-unrated = The file has no way to give these results, so they are not rated: { $names }.
check-many-stones = More than 9 stones, which the office may refuse: { $names }.
played-online = Change to games played online
played-at-the-board = Change to games played at the board
leave-out-by-default = Leave games by default out
keep-by-default = Keep games by default in
fill-from-list = Fill in numbers from a rating list
show-rating-changes = Show expected changes in rating
hide-rating-changes = Hide changes in rating
rating-change = ±GoR
rating-change-legend = ±GoR: the expected change in rating, by the EGF's formula for class { $class }. The office has the last word
load-spreadsheet = Load a spreadsheet
field-sheet_file = CSV, Excel or OpenDocument file
field-encoding = Encoding
hint-encoding = Choose one only if letters come out wrong.
encoding-guessed = Find out
list-preview = Preview
list-columns = What each column is
list-edit = Edit the text
list-row = What to do with line { $line }
load-list = Load the list
read-again = Read it again
column-last-name = Family name
column-first-name = Given name
column-rank = Rank
column-rating = Rating
column-club = Club
column-country = Country
column-team = Team or pair
column-born = Year of birth
column-egf-pin = EGF PIN
column-ffg-licence = FFG licence
column-aga-id = AGA id
column-other = Not used
row-mend = Mend it in the text above
row-update = Update the player
row-namesake = Add as someone else
row-skip = Leave it out
row-new = New
row-same = Entered already
done-players-changed = Players who were entered already are brought up to date.
error-which-namesake = More than one player is called { $name }. Give the club or the rank that tells them apart.
error-old-workbook = This is an old Excel workbook, or one with a password. Save it as xlsx or CSV.
error-not-a-sheet = This is not CSV, xlsx, ods or plain text.
error-zip-not-a-sheet = This is a zip, not an xlsx or ods file. Unpack it, and use the list inside.
error-column-twice = “{ $first }” and “{ $second }” are in two columns that are both taken as “{ $column }”. Leave one of those columns out.
error-digits-lost = “{ $text }” was rounded by a spreadsheet. Format its column as text, and save the file again.
rating-lists = Rating lists
rating-lists-hint = Load the list that the EGF, the FFG or the AGA publishes. Entry and the desk then complete names from it, with no internet, in every event that you direct.
field-rating_list = Rating list
hint-rating_list = The EGF's page of all players, the FFG's échelle as text, or the AGA's TDListA or TDListB. A newer one replaces the old.
rating-list-size = { $names } names, loaded on { $day }
done-list-loaded = The list is loaded, with { $count } names.
refresh-ratings = Refresh the players' ratings
refresh-hint = Those with a box were found only by name. Untick anyone who is someone else. Ranks that are set stay as they are.
refresh-nothing = The list changes nobody.
refresh-listed-as = On the list: { $home }
refresh-missing = Not on the list, or on it more than once: { $names }.
done-refreshed = { $count ->
    [one] 1 player is
    *[other] { $count } players are
    } brought up to date.
error-not-a-rating-list = This is not the rating list of the EGF, the FFG or the AGA.
error-list-row = “{ $text }” is not a line of the { $office }'s list.
error-id-entered = Someone with this { $id } is entered already. Ask the desk for your link.
row-repeated = The same name, rank and club as line { $line }.
check-other-grade = The imported file declares another grade, which is sent until you change the player's rank: { $names }.

## Running a server

error-throttled = There have been too many tries. Wait a minute, then try again.
error-disk = Nothing was saved, because the server cannot write to its disk, which may be full.
error-too-slow = The request took too long to arrive. Try again.
reset-title = A new password for { $name }
offer-reset = Make a link to reset the password
reset-link = Give them this link. It works once, within a day:
