## Settings

fold-about = Name, place, dates, colour and who can see it
fold-game = Board, rules, komi and time
fold-rules = Illegal moves, and changes to the rule set
fold-scores = Starting scores, byes and absences
fold-handicap = Handicap
fold-tables = Stones and komi for each difference in rank or score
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
hint-blank-komi = In points. Leave it blank for the usual komi of these rules.
field-restate = Apply the board, rules, komi and time to finished games too
hint-restate = Games with no result yet always change. A result that was worked out from a count is worked out again.
field-time = Time
time-sudden-death = No overtime (sudden death)
time-byo-yomi = Byo-yomi
time-canadian = Canadian
time-fischer = Fischer
time-ing = Ing
time-reserved = Chinese, with reserved periods
field-main_minutes = Main time, in minutes
field-time_count = Overtime periods, or moves in a Canadian period
field-time_seconds = Seconds in a period, or added for each move
time-words-sudden-death = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, sudden death
time-words-byo-yomi = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, then { $count } × { $seconds } seconds of byo-yomi
time-words-reserved = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, of which the last { $count } × { $seconds } seconds are byo-yomi
time-words-canadian = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, then { $count } moves in { $period }
time-words-fischer = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, plus { $seconds } seconds a move
time-words-ing = { $main } { $main ->
        [one] minute
       *[other] minutes
    }, then 3 periods of { $period } at 2 points each
as-the-rule-set = As the chosen rules say
field-ko_penalty = A ko retaken at once
field-forbidden_penalty = Any other illegal move
penalty-loss = Loses the game
penalty-foul = Is a foul, and loses the turn
field-losing_foul = Number of fouls that loses the game
hint-losing_foul = With 2, the second foul loses. Leave it blank for no limit.
field-counting = Counting
counting-territory = Territory
counting-area = Area, in points
counting-zi = Area, in zi
field-compensation = In area counting, White's extra points for N handicap stones
compensation-nothing = None
compensation-each-stone = N
compensation-all-but-one = N − 1
field-placement = Handicap stones go on
placement-fixed = The fixed points
placement-free = Any points
field-repetition = Repetition
repetition-simple-ko = Simple ko: no retaking at once
repetition-positional = Positional superko: no position may repeat
repetition-situational = Situational superko: no repeat with the same player to move
field-suicide = Suicide of two or more stones
suicide-forbidden = Forbidden
suicide-allowed = Allowed
field-bar = Bar
hint-suggested-bar = Everyone of this rank or stronger starts with the same score. Leave it blank for { $bar }, which suits the players entered. That suggestion stops changing once round 1 is published.
field-floor = Floor
hint-floor = Everyone of this rank or weaker, or with no rank, starts with the same score.
field-bye_mcmahon = McMahon points for a bye (no opponent)
field-absence_mcmahon = McMahon points for a missed round
field-bye_wins = Wins counted for a bye (no opponent)
field-absence_wins = Wins counted for a missed round
field-round_down = Round half points down
field-unplayed_as_half = In SOS (the sum of opponents' scores), count each round that an opponent did not play as ½
field-basis = Handicap
basis-never = None
basis-rank = By the gap in rank
basis-score = By the gap in McMahon score
field-none_from = No handicap from this rank up
field-even_from_bar = In McMahon, no handicap from the bar up
warning-wide-top-group = Everyone from { $high } to { $low } starts with the top score, and plays without handicap. To make this top group smaller, raise its lowest rank (the bar) from { $bar } in Settings before you publish round 1.
warning-lone-top-group = { $name } is alone in the top group, and starts ahead of everyone. To give others the same start, lower the group's lowest rank (the bar) from { $bar } in Settings before you publish round 1.
field-reduction = Reduce each handicap by
field-most_stones = Most stones
tables-hint = On each line, write a difference, its stones, and perhaps a komi, such as “4 2 -3.5”. A line also covers larger differences, up to the next line's. 1 stone means that Black just plays first.
field-criterion = Criterion { $n }
field-categories = Categories
hint-categories = The lowest rank of each, such as “1d, 9k”. Blank for none.
field-club_gap = Score gap to accept, to keep a club apart
hint-club_gap = The largest difference in score to accept, so that clubmates need not meet. Blank is 3 in McMahon and 0 in Swiss.
field-country_gap = Score gap to accept, to keep a country apart
hint-country_gap = The same, for players from one country. Blank is 1 in McMahon and 0 in Swiss.
field-ignore_geography_at_top = Ignore clubs and countries in the top group
field-club_groups = Groups of clubs
hint-club_groups = One group a line, with commas between its clubs. A group counts half as much as a club.
field-early_seeding = Who meets whom on equal scores, in early rounds
field-early_rounds = Number of early rounds
field-late_seeding = Who meets whom on equal scores, in later rounds
seeding-fold = Fold: first meets last
seeding-slip = Slip: first meets the middle
seeding-random = Top half meets bottom half at random
field-drawn_down_from = Pick who meets a lower score from
field-drawn_up_from = Pick who meets a higher score from
part-top = The top of the group
part-middle = The middle of the group
part-bottom = The bottom of the group
field-repay_draws = Make up for a game against a higher score with one against a lower, and the reverse
field-within_categories = Pair within categories
field-rounding = What is rounded down
rounding-unplayed = The sum for byes and missed rounds
rounding-score = The whole score
rounding-score-unless-drawn = The whole score, unless a draw gave it a half
field-start_by_rating = Take the starting score from the rating, where there is one
field-open_as_absent = Count a game with no result, or a round left unpaired, as a missed round
field-draw_as_loss = A draw scores nothing
field-sos_without_stones = Leave handicap stones out of SOS
field-unplayed_sos = In SOS, a round with no opponent counts as
unplayed-sos-start = The player's starting score
unplayed-sos-start-and-half = The starting score, and 1 for every two rounds
unplayed-sos-own-score = As in MacMahon: own score less 1 for a bye
unplayed-sos-own-score-except-byes = As in MacMahon: nothing for a bye
field-online = The games are played over the internet
