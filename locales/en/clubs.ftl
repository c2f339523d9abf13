## Claiming a place

link-for = Make a link for { $name }
place-link = Send this link to { $name }. It works once, within 30 days, and replaces any earlier link, or account linked to this player.
claim = I am { $name }
claim-intro = This link is for { $name }. With it you can enter your own results here, from your own phone.
claim-sign-in = Sign in, if you have an account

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
hint-ladder-replays = If you change this, the current season is worked out again under the new rules.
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
field-range = How many places up a member may challenge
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
field-per_stone = Points of difference for each handicap stone
field-level_komi = Komi when both have the same points
field-points_step = Points won or lost in a game
field-double_below = Points move twice as fast below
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
absence-hint = On leave, a member keeps their place and deadlines are paused. A member who leaves the club loses every open challenge, and starts last on coming back.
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
hint-add_unknown = They start with the rank that follows their name, as in “Adam 10k”, or else with none.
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

ladder-rules = How this ladder works
ladder-rule = { $label }: { $value }
points-gap = { $first } has { $first_points } points and { $second } has { $second_points }: a gap of { $gap }.
challenge-reported = The game is reported, and waits for the opponent or an officer to confirm it.
game-waits-today = One of today's games awaits its result, and a tap is taken for that game. For a second game, tick this first:
hidden-event-games = { $n ->
        [one] One more game counts, from an event that does not show it here.
       *[other] { $n } more games count, from events that do not show them here.
    }
unmatched-members = { $event } has players with members' names whose games do not count yet: { $names }
roster-outsiders = Players who are not matched to a member
roster-outsiders-hint = Their games do not count for the club. If one of them is a member, say which.
roster-player = This player
roster-is-member = is this member
journal-member-linked = Matched to a club member

## Warnings

warning-season-changes = The final table of { $name }, which closed on { $day }, will change.
warning-season-empty = { $name } will close with no game in it.
warning-season-leaves-out = These members were not on the ladder on { $day }, and will not be in the season's table: { $names }.
warning-leaver-resigns = { $name } will resign the open challenge against { $opponent }.
warning-leaver-loses-place = { $name } will give up place { $place }, and start last on coming back. Leave of absence keeps the place.
warning-rank-keeps-points = { $name } will be { $rank } but stay on { $points } points, and handicaps go by points. A { $rank } starts on { $start }: to move the points, fill them in too.
warning-rank-keeps-rating = { $name } will be { $rank } but keep a rating of { $rating }, and so take handicaps as a { $playing }. To move the rating, fill it in too.
warning-claim-ends = The account that is linked to { $name } will be unlinked.
warning-report-replaced = This will replace a waiting report, in which { $name } says: { $result }. If yours is a second game, go back and tick “This is another game”.
warning-games-start-counting = { $n ->
        [one] One game
       *[other] { $n } games
    } of this event will start to count for the club, whose ladder and ratings will move, in closed seasons too.
warning-games-stop-counting = { $n ->
        [one] One game
       *[other] { $n } games
    } of this event will stop counting for the club, whose ladder and ratings will roll back, in closed seasons too.
warning-names-exposed = { $event } will show members' names to { $listed ->
        [0] anyone who has its link
       *[other] everyone
    }, which their club does not.
warning-not-members = These players are not matched to a member, so their games will not count for the club: { $names }. An officer can match them under “Add players from the club's roster”.
warning-entered-by-name = { $name } is entered already. That player will be taken for the member, and not added again.

## Refusals

error-place-already-held = Your account is already linked to another player here.
error-not-a-member = { $name } is not a member of { $club }.
error-against-oneself = { $name } cannot be on both sides of a game.
error-future-date = { $day } is in the future.
error-member-has-games = { $name } has games, and so can leave or be merged, but not be removed.
error-merge-opponents = { $first } and { $second } are the same entry, or have played each other.
error-challenge-ended = This challenge has ended already.
error-pair-just-entered = Someone has just entered another result for these two. If this is a second game, tap the winner again.
error-pair-entered-today = These two have a game on this day already. Tick this if yours is a second one.
error-nothing-adjusted = Nothing was filled in.
error-namesakes = More than one member is called { $name }. Write one of: { $choices }.
error-season-closed = { $name } was closed on { $day } already. To close it anew, undo that first.
error-member-matched = { $player } or { $name } is matched to someone else already.
warning-taken-for-members = These have the names of members, so their games count as those members' own: { $names }. If one is someone else, enter them under a fuller name.
warning-game-in-closed-season = This event counts for a club, and the season that the game was played in is closed. That season's final table may change.
note-black-by-rank = { $n ->
    [one] 1 game has
    *[other] { $n } games have
    } stones and no colours, so the player of the lower rank is taken as Black.
note-games-known = { $n ->
    [one] 1 game is
    *[other] { $n } games are
    } here already, and not added again.
done-games-known = Games that were here already are not added again.
note-new-members = These become members: { $names }.
error-stones-without-black = The game has stones, and neither the row nor the ranks say who took them. Add a column “Black” with that player's name.
field-skip_faults = Leave out the rows that cannot be loaded
error-games-faults = Nothing was added, because { $rows ->
    [one] 1 row needs
    *[other] { $rows } rows need
    } a look.
past-game-won = { $name } won
past-game-undecided = No winner
past-game-black = { $name } had Black
past-game-stones = { $name } had Black, with a handicap of { $n }
past-game-known = Here already
withdraw-challenge = Withdraw
