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
done-time-guessed = The file gives only one total for main time and overtime, so a time system was chosen to fit it. Check it in the settings.
done-stones-from-grades = Some games state no stones, so theirs were worked out from the grades, as the EGF does.
done-rounds-guessed = The file has no rounds, so its games were divided into rounds in their order.
done-games-without-result = Games marked “?” have no result. OpenGotha writes that for draws and for results by default too.
done-teams-as-players = Each team or pair is imported as one player, without its members.
done-other-scoring = The file adjusts a starting score by part of a point, which Teai rounds down, so places may differ.
error-not-a-tournament = This is not a tournament file that Teai reads: OpenGotha, Pairgoth, MacMahon, EGF, FFG, AGA or its own.
error-json-file = The JSON is not as it should be: { $detail }.
error-newer-file = The file has format version { $version }, which this Teai does not know. Upgrade Teai to read it.
error-out-of-range = The value is out of range, too long, or at odds with the rest.
error-unknown-member = There is no member “{ $name }”.
error-cell = “{ $text }” is not a result such as 5+/b2. Each line must have { $rounds } of those.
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
error-pairs-unrated = No federation rates Pair Go.
error-no-games-to-rate = No round is published yet, so there is nothing to rate.
error-name-unwritable = The name “{ $name }” cannot be written in this file's letters. Enter it in Latin letters.
export-one-section = This file holds one section: { $name }.
export-beyond-opengotha = OpenGotha itself stops at { $players } players, { $rounds } rounds and { $boards } boards a team, and will not open this file whole.
export-pairs = Each pair is written as one player.
export-byes = A round has several byes, of which OpenGotha keeps one.
export-odds = OpenGotha keeps no more than 9 stones.
export-disqualified = OpenGotha cannot mark a disqualification, and will give these players a place: { $names }.
office-egf = EGF
office-ffg = FFG
office-aga = AGA
office-id = { $office ->
    [egf] EGF PIN
    [ffg] FFG licence
    *[aga] AGA id
    }
fold-ids = Federation ids (EGF, FFG, AGA)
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
check-disqualified = Disqualified, so listed below the others. The file cannot say why, and their games will be rated: { $names }.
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
leave-out-by-default = Leave out unplayed games
keep-by-default = Keep unplayed games in
fill-from-list = Fill in numbers from a rating list
show-rating-changes = Show expected changes in rating
hide-rating-changes = Hide changes in rating
rating-change = ±GoR
rating-change-legend = ±GoR: the expected change in rating, by the EGF's formula for class { $class }. The EGF's own figure may differ
load-spreadsheet = Load a spreadsheet
field-sheet_file = CSV, Excel or OpenDocument files
field-encoding = Encoding
hint-encoding = Choose one only if letters come out wrong.
encoding-guessed = Detect automatically
list-preview = Preview
list-columns = What each column is
list-edit = Edit the text
list-row = What to do with line { $line }
load-list = Load the list
read-again = Read it again
column-last-name = Family name
column-first-name = Given name
column-rank = Rank
column-rating = Rating, on the EGF's scale
column-club = Club
column-country = Country
column-team = Team or pair
column-born = Year of birth
column-egf-pin = EGF PIN
column-ffg-licence = FFG licence
column-aga-id = AGA id
column-other = Not used
row-mend = Fix it in the text above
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
hint-rating_list = The EGF's page of all players, the FFG's échelle as text, or the AGA's TDList. A newer one replaces the old.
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
error-list-row = “{ $text }” is not a line of the { $office }'s list, and is left out.
error-id-entered = Someone with this { $id } is entered already. Ask the desk for your link.
row-repeated = The same name, rank and club as line { $line }.
check-other-grade = The imported file declares another grade, which is sent until you change the player's rank: { $names }.
note-more = And { $n } more like that.
note-encoding = The text is taken to be in { $encoding }. If letters are wrong, read the file again with another encoding.
note-title = “{ $text }” is left out, as a title.
note-may-be-title = “{ $text }” is read as a player with no rank. Remove it if it is not one.
note-total = “{ $text }” is left out, as a total.
note-column = The column “{ $label }” is taken as: { $column }.
note-columns-unused = These columns are not read: { $labels }.
note-sheets-unused = These sheets are not read: { $titles }.
note-typed-ratings = Check the ratings, which are taken as: { $column }.
note-no-rank = “{ $text }” is not a rank, so this player has none.
note-rank-among-words = “{ $text }” is taken as { $rank }.
note-odd-name = “{ $text }” is taken as a name.
note-club = “{ $text }” is taken as a club.
note-rank-in-name = In “{ $text }”, the rank is taken to be { $rank }. If it is not, put a space before the rank.
note-rating-far = A rating of { $rating } is far from { $rank }. It may be on another scale.
note-same-id = The id { $id } is also on line { $other }.
note-from-above = “{ $text }” is taken from the row above.
note-remark = “{ $text }” is left out.
note-given-name = “{ $text }” is taken as a given name, since it follows a comma.
note-white-first = White's column comes first, so in 1-0 the first figure is taken as White's.
error-too-many-sheets = There are more than the limit of { $most } sheets.
error-no-such-sheet = There is no sheet “{ $name }”. There are: { $sheets }.
error-aga-rating = “{ $text }” is not on the AGA's scale, where 3k is about -3.5 and 2d about 2.5.
error-row-without-black = The result names a colour, and the row does not say who had Black. Give the winner's name instead.
column-ffg-rating = Rating, on the FFG's scale
column-aga-rating = Rating, on the AGA's scale
column-board = Board in the team
game-column-date = Date
game-column-black = Black
game-column-white = White
game-column-winner = Winner
game-column-loser = Loser
game-column-stronger = Stronger player
game-column-weaker = Weaker player
game-column-player = A player
game-column-result = Result
game-column-stones = Stones
game-column-komi = Komi
game-column-rated = Rated, yes or no
game-column-by-default = By default, yes or no
game-column-colours-known = Colours known, yes or no
game-column-other = Not used
done-grades-as-kyu = Grades with no letter are taken as kyu.
done-other-places = Teai's places differ from the file's own. Check the scores and the tie-breaks in the settings.
note-other-places = Teai's places differ from the file's own, so check the scores and the tie-breaks in the settings ({ $count }): { $names }.
done-starts-by-rating = Starting scores go by rating, as from Pairgoth 0.25. If an older one made the file, turn that off in the settings.
done-draws-guessed = Pairgoth's versions score a draw differently. Check “A draw scores nothing” in the settings.
done-latin = The file is taken to be in ISO 8859-15. If letters are wrong, save it as UTF-8 and load it again.
done-damaged-letters = Some names hold letters that are not in the encoding which the file states. They show as �.
error-cell-astray = The result “{ $text }” is in no round, since most lines have { $rounds }. Give every line a cell for each round, with 0- for one not played.
check-name-case = The name is all in capitals or has none, and is sent so: { $names }.
check-colours-made-up = The colours are not known, so the first player is written as Black: { $names }.
export-settings = These settings do not come back from the file as they are: { $changes }.
export-players = “{ $field }” changes for { $count } of the players. { $changes }.
export-games-lost = These games are not in the file ({ $count }, each with its round): { $names }.
export-other-results = The file gives these games another result ({ $count }, each with its round): { $names }.
export-other-terms = The file gives these games other stones, komi or colours ({ $count }, each with its round): { $names }.
export-names-split = These names are parted into family name and given name at their first space ({ $count }): { $names }.
export-margins = The file says who won each game, but not how or by how much.
export-other-places = The file gives other places ({ $count }): { $names }.
export-for-turkish = This file is written for an OpenGotha that runs in Turkish, and Pairgoth will not read it. For Pairgoth, download it in another language.
export-not-for-turkish = On a computer that is set to Turkish, OpenGotha would lose the games of names with an i. For such a one, download the file in Turkish.
export-not-compared = Teai cannot read this file back, so it cannot say which games or settings the file loses. { $cause }
list-other-file = Another file or encoding
rating-list-skipped = { $n ->
    [one] 1 line
    *[other] { $n } lines
    } could not be read
