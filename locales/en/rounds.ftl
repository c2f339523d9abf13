## Rounds

pair-round = Pair round { $n }
pair-anyway = Pair round { $n } anyway
pair-anyway-hint = A game with no result scores nothing for either player, until you enter one.
pair-again = Pair again
discard-draft = Discard the draft
not-paired-yet = This round is not paired yet.
draft-hint = Only the staff can see this pairing.
publish-round = Publish round { $n }
edit-hint = To change a game, tick its players. To change its handicap, komi, colours or table, open its terms.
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
turn-bye = Bye (no opponent)
turn-absent = Not playing
turn-unpaired = Not paired
turn-unopposed = Wins a board that the other team left empty
warning-wish-unmet = This wish is not met: “{ $wish }”.
warning-no-partner = { $name } lacks a partner this round.
warning-qualifier-missing = { $name } qualifies on the present standings, but is not entered.
stray-heading = No longer fits the knockout, since an earlier result was corrected
pairs-by-pins = To change who meets whom, pin a game (choose who must meet) and pair again.
swipe-for-bracket = Swipe the bracket sideways for its other rounds.
swipe-for-grid = Swipe the table sideways for the grid of games.
level-match-hint = If two teams win equally many games, the one that won on the highest board wins the match.
follow-live = Follow live
done-draw-closed = Added, but who plays whom is already decided, so they have no games. To include them, take the rounds back.
turn-free = No game this round
turn-reserve = In reserve
warning-outdated = Since this was paired: { $steps }. Pair again to bring the draft up to date.
warning-kept-apart = Table { $table }: { $first } and { $second } were to be kept apart.
warning-no-team = { $name } is in no team, so is not paired.
warning-blocked = However this round is paired, two players meet again or someone gets a second bye. Too few opponents are left for { $names }.
compromises = What is not ideal in this pairing
compromise = { $flaw }: { $count ->
    [one] table
   *[other] tables
    } { $tables }
compromise-bye = Has no opponent (a bye): { $name }
compromise-high-bye = The bye could have gone to a player with a lower score
flaw-rematch = Players who have met before
flaw-second-bye = Players who get a second bye
flaw-kept-apart = Players who should not meet
flaw-categories = Opponents from different categories
flaw-high-bye = How far the player with the bye is above the lowest score
flaw-gap = Difference in score between opponents
flaw-club = Opponents from the same club
flaw-near = Opponents from the same country or group of clubs
flaw-redrawn = Players who again meet a higher score, or again a lower one
flaw-colour = The same colour too often
edit-better = Better. { $flaw }: { $now }, down from { $before }.
edit-worse = Worse. { $flaw }: { $now }, up from { $before }.
edit-neutral = That is no better and no worse for scores, clubs and colours.
edit-pin = Pair and pin
edit-hint-teams = To bring in a substitute or change boards, tick two of one team and swap them.
league-hint = Publishing it publishes every round of the league.
take-back-league = This removes every round of the league, with its results and records.
why-heading = Why this game?
warning-rematch = Table { $table }: { $first } and { $second } have met before.
warning-second-bye = { $name } has had a bye before.
warning-unpaired = { $name } is due to play, but has no game.
warning-no-rank = { $name } has no rank, so counts among the weakest and plays without handicap.
warning-absent = { $name } is paired, but is not due to play round { $n }.

## Why a game was paired

why-only-two = They are the only two with a score of { $score }.
why-group = Both have a score of { $score }, and are numbers { $high } and { $low } of the { $size } who have it. { $seeding ->
    [fold] The first meets the last, and so on inwards
    [slip] The top half meets the bottom half in order
   *[random] The top half meets the bottom half by chance
    }{ $detour }.
detour-none = {""}
detour-met = , but { $name } has met that opponent
detour-wish = , but the director had another wish for { $name }
detour-near = , but { $name } shares a club or country with that opponent
detour-colours = , but { $name } and that opponent both need the same colour
detour-others = , as nearly as the other games allow
why-drawn = { $name } has a score of { $from }, but plays someone with { $to }: { $cause }{ $choice }.
cause-alone = there was nobody else to pair with a score of { $score }
cause-odd = an odd number of players were to be paired at { $score }, so one was left over
cause-met-all = they have already played everyone else with { $score }
cause-later = closer scores would have made two players meet again, now or later
cause-others = closer scores would have made two players meet again, or paired more of those who should not meet
choice-only = {""}
choice-others-drawn = , and the others have already played someone with a lower score
choice-repays = , and this makes up for an earlier game against a higher score
choice-fits = , and no other choice suited the round better
why-categories = A category could not be paired within itself, so these two play across categories.
why-rematch = They have met before, but the round could not be paired without someone meeting again.
why-pinned = The director chose that these two must meet.
why-by-hand = The director paired this game by hand.
why-schedule = The round robin's schedule has player { $first } meet player { $second } in this round.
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

## Wishes

wishes = Wishes for the pairing
wishes-link = Choose who must meet, who must not, and fixed tables
wishes-hint = Only the staff see these. Each holds from the next time that a round is paired.
field-wish = Wish
wish-kind-apart = Keep a family, or any two, apart
wish-kind-game = Pin a game: these two must meet
wish-kind-bye = Pin the bye: this player gets no opponent
wish-kind-table = Give a player the same table in every round
wish-kind-stand-by = A spare player, who plays only if the number of players is odd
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
wish-stand-by = { $name } plays only if the number of players is odd
done-wish-made = Saved. If the round has a draft, pair it again.
error-named-twice = The same player, or team, is named twice.
error-pinned-but-away = { $name } is not due to play round { $n }.
error-wish-contradicts = That contradicts another wish: “{ $other }”. Remove that one first.
warning-drops-edits = What you did to this draft by hand is lost: { $steps }.
warning-recording-ends = The game at table { $table } is being recorded. Its recording is lost with it.
warning-seats-leaver = { $name } has withdrawn, and is brought back to play round { $n }.
warning-forfeit-outdated = The game at table { $table } is given as a forfeit, but neither side has withdrawn.
warning-no-shows-paired = Did not come in the last round: { $names }. Say at the desk whether they play on.
warning-not-a-qualifier = { $name } is entered, but does not qualify on the present standings.
warning-tie-miscounted = Places left for the players who are tied: { $places }. Entered from among them: { $chosen }.
warning-drops-qualifiers = No longer in this stage: { $names }.
warning-drops-draft = The draft of round 1 is discarded.
seated-but-absent = Paired, but not due to play: { $names }.
mend-before-publishing = Fix the draft, and then publish it.
mend-draft = Fix the draft
done-mended = The draft now has just those who will play.
error-draft-seats-absentee = Round { $n } cannot be published, since it includes someone who will not play: { $names }. Fix the draft first.
error-no-draft = Round { $n } has no draft.
error-seated-but-removed = Round { $n } would include someone who is no longer entered.
error-seated-twice = { $name } would be in round { $n } twice.
error-table-shared = Table { $table } would have two games in round { $n }. Move one of them first.
error-table-is-ambiguous = Table { $table } has two games in this round. Enter the result on the game's own page, or move one of them.
warning-no-games = Round { $n } has no games.
left-out-not-checked-in = Left out, as they have not checked in: { $n }
left-out-waiting = Left out, as they are on the waiting list: { $n }
warning-draft-unpublished = Round { $n } is still a draft, and does not count.
pair-other-teams = Pair the teams that have no match
