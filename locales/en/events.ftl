## A new event

create-event = Create event
change-later = Everything can be changed later, even between rounds.
new-event-more = { $rounds } rounds · change this, the board, place or dates
field-name = Name
field-format = Format
format-mcmahon = McMahon, for players of all ranks
format-swiss = Swiss: equal wins meet, with no handicap
format-swiss-handicap = Swiss: equal wins meet, with full handicap
format-round-robin = Round robin: everyone meets everyone
format-league = League: a round robin in any order
format-knockout = Knockout
format-double-elimination = Double elimination: out after two losses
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
start = Starting score
starting-score = The McMahon score before round 1. A stronger rank starts higher
status-withdrawn = withdrawn
status-provisional = not confirmed
status-joined = from round { $n }
status-sits-out = sits out { $count ->
        [one] round
       *[other] rounds
    } { $rounds }

## Schedules, teams, sections and stages

field-groups = Groups
field-double = Everyone meets twice
field-league = Publish every round at once, to be played in any order
field-best_of = Most games between two opponents
field-final_best_of = Games in the final, at most
hint-final_best_of = Blank for as many as in the other rounds.
field-tie_colours = Colours when two opponents play several games
field-third_place = A game for third place
field-second_final = The unbeaten finalist must be beaten twice
about-one-final = The final is played once, even if the unbeaten player loses it
field-seed = Seed
hint-seed = A place in the starting order, with 1 for the favourite. Players with none follow, by strength.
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
error-team-is-fixed = Round { $n } depends on this player's team, so they cannot move to another. The team itself can be renamed.
error-only-team-mates = In a team event, only two of one team can be swapped. To change a match, pin it and pair again.
error-not-by-hand = These games follow from the players' starting order. Before round 1 is published, you can change it: give players seeds on their pages, and pair again.
error-player-in-draft = { $name } is in the draft of round { $n }. Discard the draft first.
error-fixed-by-draw = This cannot change once a round is paired. Take the rounds back first.
error-group-too-large = A round robin's group holds at most { $most }. Set more groups in the settings.
error-no-tie-ready = No game of the knockout can be paired yet. An earlier game still needs a result.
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
tied-at-the-cut = These players are tied for the last place in the next stage: { $names }. A director must choose.
enter-ticked = Enter those ticked
move-ticked = Move them here
no-candidates = Everyone in the event is here already.
error-stage-unfinished = { $name } is not over yet.
error-later-stage = { $name } has begun, and depends on these rounds. Take its rounds back first.
error-section-in-use = The first section, and one that has rounds or leads to a later stage, cannot be removed.
error-too-many-sections = An event has at most { $most } sections and stages.
error-table-in-other-section = Another section has table { $n } in this round.
disqualify = Disqualify
reinstate = Take back the disqualification
warning-disqualifies = { $name } is withdrawn, and is passed over for places and prizes in every section, with any team or pair of theirs. Their games stay.
warning-reinstates = { $name } can have a place and a prize again. To have them paired, bring them back too.
rename-team = Rename the team
field-team_name = The team's name
error-team-name-taken = Another team is called “{ $name }”.
warning-entered-elsewhere = { $section } has a player called { $name } too. This one is entered as another person, and both are paired.
warning-stays-moved = { $name } was moved to { $section }, and is not entered here again.
warning-goes-public = { $name } stops being private: anyone with its address can then see its players' names and results.
row-also-here = Play here as well
row-moved = Was moved to { $section }.
row-elsewhere = Plays in { $section }.
row-namesake-elsewhere = { $section } has a player of this name, with another rank or club.
field-per_group = That many go on from each group
error-one-qualifier = A stage needs at least two players.
about-qualifiers-per-group = The best { $top } of each group of { $name }
tied = tied
tick-of-the-tied = Tick { $n } of them.
error-nothing-to-finalise = No round has been published, so there is nothing to finalise.
warning-withdraws-from-later = { $name } is withdrawn from { $stage } too.
warning-disqualified-plays = { $name } is disqualified. They will be paired, but can have no place or prize.
warning-joins-pair = { $name } joins the pair { $pair }, which is in a round already. A pair is named and ranked by its first two members, in its earlier rounds too.
own-withdraw = Withdraw
hint-format = McMahon pairs players of similar strength, and suits most events. In a Swiss, everyone starts level.
