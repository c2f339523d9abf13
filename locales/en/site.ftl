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
home-others = Public competitions
home-empty = There is nothing here yet.
home-nothing-found = Nothing matches “{ $words }”.
search-hint = Event, club or player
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
hint-reset-password = Leave this blank to keep the password. A new one signs the account out everywhere, and cancels its API tokens.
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
hint-disabled = Cannot sign in or use the API.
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
done-claimed = You can now act as this player.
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

## Languages

language = Language
language-name = English
rank-kyu = { $n }k
rank-dan = { $n }d
rank-professional = { $n }p
day-and-time = { $date }, { $time }
done-repeated = This form had been sent already. Nothing was done twice.
lost-touch = Out of touch with the server, so this page may be out of date. Still trying.
