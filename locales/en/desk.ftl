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
done-entered = Your entry has arrived. Bookmark this page: you need its link to come back.
waiting-list = Waiting list
error-entered-already = This link has a player of that name already.
entry-rules = Entry
field-entry_open = Anyone can enter by the public form
field-closes_on = Last day of entry
field-cap = Most players
hint-cap = For each section. Later entries wait for a place.
field-fee = Fee
hint-fee = Such as “10 euros, at the desk”. If there is a fee, the desk can tick who has paid.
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
private-link-for = A private link of { $name }.
erase-contact = Erase contact details
erase-all-contacts = Erase everyone's contact details
done-erased = The contact details are erased.
error-ask-the-desk = Please ask at the desk.

## A player's own page

own-entered = You are entered. Your game will appear here.
own-waiting = You are on the waiting list. This page will say when you have a place.
own-withdrawn = You have withdrawn.
own-not-checked-in = Check in when you arrive, or you will not be paired.
own-check-in = I am here
own-bye = You have no opponent in round { $n } (a bye).
own-no-game = You have no game in round { $n }.
own-against = against { $name }
own-colour = You have { $colour }.
own-won = I won
own-lost = I lost
own-you-won = You won.
own-you-lost = You lost.
own-how = If you like, first say how the game ended
own-margin = By this many points
own-margin-zi = By this many zi
own-reported = You reported: { $result }. Your opponent, or the desk, must confirm it.
own-to-confirm = { $name } reports: { $result }. Give the same result to confirm it, or another to dispute it.
own-disputed = That is not what you both say, and the desk has been told. Correct your report, or go to the desk.
own-missing = My opponent is not here
own-missing-noted = The desk knows that { $name } has not come.
own-next = Round { $n } starts at { $time }.
own-results = My results
own-away = Sit out a round, or withdraw
own-sit-out = Sit out round { $n }
own-sits-out = You sit out round { $n }.
own-play-after-all = Play round { $n } after all
own-withdraw-sure = I will play no more rounds.
own-link = Your private link
own-link-hint = Whoever has it can act for you. If you lose it, the desk can give you a new one.
starts-at = Starts at { $time }
error-result-stands = This game has a result already, and it stands. If it is wrong, please go to the desk.
error-past-cut-off = It is too late to change that round yourself. Please ask at the desk.

## The desk

desk = Desk
desk-out = Games with no result yet: { $n }
desk-unconfirmed = Reported, not yet confirmed: { $n }
desk-disputes = Disputed: { $n }
desk-missing = No-shows: { $n }
note-no-show = Someone has not come to the board
both-here = Both are here now
forfeit = Forfeit
forfeit-at = loses by forfeit at { $time }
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
field-cut_off = Players can ask to sit out until this many minutes before a round
hint-cut_off = They can no longer ask once the round is paired.
field-rooms = Rooms
hint-rooms = One room a line, with the number of its first table in front: “1 Main hall”, “21 Library”.
error-start = “{ $text }” is not a date and time. Write it as 2026-05-01 10:00.
error-starts-earlier = This is before the start of round { $n }.
error-room = “{ $text }” is not a table's number followed by a short name.
edit-leftovers = Pair those left over
mend-hint = Tick whoever came late or has left, then pair those left over. No other game changes.
why-leftovers = They were left over after someone came late or left.
invite-by-link = Invite by link
staff-link = This link adds one person to the staff, within 7 days.
join-intro = You are invited to the staff, as: { $role }.
join-staff = Join the staff
done-joined = You are on the staff.
projector = Projector

## Paper

paper = Printouts
paper-tables = By table
paper-names = By name
paper-slips = Result slips
paper-wall = Standings for the wall
paper-cards = Name cards
paper-certificates = Certificates
print-this = Print
stamp = Printed { $when }, version { $version }
opponent = Opponent
slip-hint = Tick the winner, both sign, and bring this to the desk.
certificates-for-all = Add one for every player
certificate-place = Place { $n }
certificate-signer = Tournament director
is-here-but-waiting = { $name } is here, and is still on the waiting list.
warning-over-the-cap = All { $cap } places are taken, so { $name } will be one more than the limit.
warning-loses-place = { $name } goes back on the waiting list.
warning-entered-twice = { $name } is entered already. If that is you, do not enter again: use your link, or ask the desk for a new one. Go ahead only if you are someone else of that name.
warning-ends-link = Every link that { $name } has now stops working for them.
warning-ends-shared-link = The link that { $name } shares with others stops working for all of them.
warning-erases-contact = The contact details and answers of { $name } are erased. This cannot be undone.
warning-erases-contacts = Everyone's contact details and answers are erased ({ $n }). This cannot be undone.
error-alias-taken = Someone already appears as “{ $alias }”. If that is you, do not enter again. Otherwise choose another alias.
noted-missing = { $name } has not come
own-missed = Your opponent is waiting at table { $table }.
own-missed-until = Be there by { $time }, or you lose by forfeit.
own-missed-go-now = Go there now, or you may lose by forfeit.
own-waiting-until = They lose by forfeit at { $time }.
own-other-says = { $name } reports: { $result }.
own-disqualified = You have been disqualified.
own-next-is-closed = It is too late to change round { $n } yourself. To miss it or to withdraw, please ask at the desk.
warning-table-shared = Round { $n } has two games at table { $table }. Give one of them another table, under its terms.
desk-later = Games of later rounds still to play: { $n }
own-later-games = Later games, by round ({ $n })
not-saved = Not saved.
not-saved-yet = Not saved yet: the server does not answer. Still trying.
entered-before = You are entered. If you no longer have your private link, ask the desk for a new one.
