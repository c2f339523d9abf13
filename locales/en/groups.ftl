# Sections
whole-event = Whole event
format-as-the-event = As the rest of the event
field-inherits = Follow changes to the event's settings, prizes and timetable
hint-inherits = Anything that you change in this section stays as you set it.
reach-hint = A change here is made in all { $n } sections that follow the event. To change one alone, choose it above.
warning-section-keeps = { $section } keeps its own value. { $field }: { $value }
warning-section-keeps-prizes = { $section } does not have this prize, and keeps its own.
error-section-cannot-follow = This change does not fit the section's own settings. Change those first, or let it stop following the event.
deletes-all-sections = This deletes the whole event, with all its sections.
field-keep_clubs_apart = Keep clubs or schools apart
section-playing = Round { $n } of { $rounds } is being played
section-between = After round { $n } of { $rounds }
section-finished = Finished
find = Find
find-in-any-section = Find a name in any section
nobody-found = Nobody has that name here. Try a part of it.
more-found = Not shown: { $n }. Type a name, or more of it.

# One desk for all sections
sections-ready = Sections that are ready: { $ready } of { $sections }.
pair-sections = Pair round { $n } in { $sections ->
        [one] 1 section
       *[other] { $sections } sections
    }
pair-sections-next = Pair the next round in { $sections } sections
done-sections-paired = Sections paired: { $count }.
sections-unpaired = The others are paired, but not these:
sections-drafted = Only the staff see a draft. Open a section below to check it.
section-of-one = One player cannot be paired. To move them, open another section’s Players, and “Choose from the other sections”.
publish-sections = Publish { $sections ->
        [one] 1 section
       *[other] { $sections } sections
    }
desk-unlisted = Games that are not listed: { $n }. Type their tables in the box, or choose a section above.
field-tables = Tables
hint-tables = Such as 101-120, for a referee who enters only those. Blank is all.
tables-range = tables { $tables }
your-tables = Your tables: { $tables }
error-table-range = “{ $text }” is not a range of tables. Write the first and the last, such as 101-120.
error-tables-for-referees = Only an event's referee can be given tables.
error-not-your-table = Table { $n } is not one of yours.

# Lists with groups
column-group = Group
column-fee-class = Class of fee
column-private = Private field
list-sheets = The { $n } sheets and their columns
keep-private = Keep the unused columns as private fields
keep-private-hint = Only directors see them, and they are erased with the contact details.
warning-private-replaced = { $name }: “{ $field }” will change from { $before } to { $after }.
fold-grouping = Sort into sections
field-group_by = Sections come from
group-by-column = A group column, if there is one
group-by-sheet = The name of each sheet or file
group-by-rules = Rules of rank or year of birth
group-by-nothing = Nothing: all play in this section
field-group_rules = Rules, one a line
hint-group_rules = Such as “Under 8: 2019+”, “Dan: 1d+”, “Kyu: 10k-1k” or “Others: *”. The first that fits counts.
field-largest_group = Split a group with more players than
hint-largest_group = Into even parts, with each club spread over them.
field-club_from_file = Where a row has no club, use its file's name
field-list_club = Club for rows that have none
group-new = { $name }: a new section of { $n }
group-known = { $name }: will have { $n }
row-move = Move here
row-elsewhere-regraded = Plays in { $section } as { $old }. This list has { $new }, in { $group }.
row-no-group = { $name } fits no group.
row-listed-twice = { $name } is listed before, with the same club, in { $group }.
row-two-clubs = { $name } is on two clubs' lists: { $first } and { $second }.
row-taken-as = { $name }: { $doubt } → { $choice }
note-group-of-one = { $group } has only one player, and cannot be paired.
note-no-longer-listed = These are not on this list, though their clubmates are. They stay entered until you withdraw them: { $names }
note-group-not-split = { $group } will have { $n } players. A section that exists is not split.
note-no-groups = The list names no groups, so everyone goes into one section.
note-all-into = The list names no groups, so everyone goes into { $section }. “Sort into sections” has other ways.
note-groups-unused = The list's groups are not used, since sections=true was not asked for.
error-group-rule = “{ $text }” is not a rule. Write a name, a colon, and ranks or years, such as “Kyu: 10k-1k”.
journal-private-fields-kept = Private fields kept
entries-sheet = Entries

# Promotion
promotions = Promotions
merit-promotion-wins = Promotion for a number of wins
merit-promotion-place = Promotion for the top places
field-grades = Grades gained
promotion-by-wins = { $n } or more wins: up { $grades ->
        [one] 1 grade
       *[other] { $grades } grades
    }
promotion-by-share = The top { $n }%: up { $grades ->
        [one] 1 grade
       *[other] { $grades } grades
    }
promotion-by-place = The top { $n }: up { $grades ->
        [one] 1 grade
       *[other] { $grades } grades
    }
add-promotion = Add a rule
promotions-hint = A rule holds in every section, or in the one that is chosen above. A player who meets several gains the most grades of any.
promoted-n = Promoted: { $n }
promoted-so-far = Not every round is played, so this list may still change.
shift-of-promotion = { $name }{ $section }: the promotion goes from { $from } to { $to } grades
promoted-from = Old grade
promoted-to = New grade
promoted-from-nothing = Up { $grades }, from no amateur grade
download-promotions = Download as a workbook
error-promotion-rule = Give exactly one of wins, share and place.
warning-rule-out-of-reach = Nobody can have so many wins. The number of rounds is { $n }.
criterion-warnings = Warnings: fewer is better
heading-warnings = Warnings
field-warnings = Warnings
give-warning = Record a warning
take-warning-back = Take one back (has { $n })
error-warnings-changed = Someone has changed this player's warnings meanwhile. There are now { $n }.
clubs-table = Clubs and schools
clubs-table-hint = In each section, the wins of a club's best { $n } count. The lower sum of their places breaks a tie.
clubs-table-change = To count another number, add a prize for clubs.
clubs-table-empty = No player with a club has played yet.
clubs-wins-of-best = Wins of the best { $n } in each section
clubs-places = Sum of places

# Certificates and cards
certificate-design = Wording and numbers
certificate-fields-hint = These fields are filled in for each certificate. The place is a bare number, and the award is in words. A line that holds only the name is printed large.
field-certificate_title = Title
field-wording = For a prize or a place
field-promotion_wording = For a promotion
field-issuer = Issued by
field-first_number = First number
hint-first_number = Such as 2027-0001. The rest count up from it. Blank is no numbers.
error-first-number = A number needs digits to count up, and at most 30 in a row.
error-wording-field = “{ $text }” is not a field. Write one of those above, in braces.
wording-name = name
wording-club = club
wording-event = event
wording-group = group
wording-place = place
wording-grade = grade
wording-award = award
certificate-usual-title = Certificate
certificate-usual-wording =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-usual-promotion =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-promoted = Promoted from { $from } to { $to }
certificate-number = No. { $number }
certificates-not-final = Until the event is finalised, a correction can change who gets one, and so the numbers.
certificates-ungraded = These are promoted, but have no amateur grade, so their certificates name no new one: { $names }
emblems = Logo and other pictures
emblems-hint = Each is a PNG or a JPEG of at most 5 MB. The logo goes on the event's pages and certificates, and the seal on certificates. Sponsors' logos go on the projector. Players who have yet to pay see the payment code.
emblem-logo = Logo
emblem-seal = Seal
emblem-pay-code = QR code to pay by
error-not-a-picture = This file is not a PNG or JPEG picture.
journal-emblem-set = Picture set
journal-emblem-removed = Picture removed
cards-links-hint = Each card can carry the QR code of a new private link. Links that were given before go on working.
add-card-links = Add the QR codes
cards-have-links = Print them now, since these codes are shown only once.
card-hint = Scan it for your table. Keep it to yourself.
journal-cards-issued = New private links on cards
end-links = End all their links
done-links-ended = Their private links no longer work.
journal-links-ended = Private links ended

# Fees
fees = Fees
fold-fees = Classes of fee, and how to pay
field-fee_classes = Classes of fee, one a line
hint-fee_classes = Such as “Member: 80”. A player pays the first, unless they are given another.
field-fee_class = Class of fee
field-pay_link = Link to pay by
hint-pay_link = Your own page for payments. No money passes through Teai.
error-pay-link = Write one web address that begins with https://, of at most 1,000 characters.
error-fee-class = “{ $text }” is not a class of fee. Write a name, a colon and an amount, such as “Member: 12.50”.
error-fee-class-twice = There are two classes called { $name }.
warning-unknown-fee-class = The totals leave out the fees of these players, since the event has no such class: { $names }
warning-fee-changes = { $name } has paid { $amount }, and the totals will count another amount.
fees-need-classes = For amounts, give the event classes of fee.
fees-players-paid = Have paid
fees-due = Due
fees-received = Received
fees-owed = Owed
fees-total = Total
mark-all-paid = All have paid
pay-fee = Pay the fee
pay-fee-hint = You pay the organiser directly. The desk then ticks it here.
