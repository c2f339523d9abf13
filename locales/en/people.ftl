## A person's page

people = People
people-narrow = There may be more. Type more of the name.
events = Events
in-play = in play
person-link = All their results
person-in-and-more = { $name } and { $n } more
person-not-public = not shown to visitors
person-no-public-page = This person has no public page: they are hidden or erased, or a child. You see only the competitions that you run or play in.
person-also-in = Also in
person-against = Score against…
person-score = Won { $won }, lost { $lost }{ $drawn ->
    [0] {""}
   *[other] , drew { $drawn }
    }.
person-had = Had { $colour }
person-won = { $played ->
    [0] Won by default
   *[other] Won
    }
person-lost = { $played ->
    [0] Lost by default
   *[other] Lost
    }
person-hide-own = Hide my page
warning-hides-own-page = Your page is hidden from visitors, and a search no longer finds it. Each event still shows your results. Only an administrator can show the page again.
no-next-game = No game awaits you.
enter-as = Enter as { $name }
enter-otherwise = Or fill in the form
field-is_own = This is me: show these games in my account

## Merging, parting and erasing

person-edit = Merge, split, hide or erase
person-entries = Their entries
person-part = Those ticked are someone else
person-merge = Merge with someone
person-is-same = Same person
person-no-namesake = Nobody else has that name.
person-erase = Erase this person
field-person_page = Public page
person-page-usual = Shown, unless they are known to be a child
person-page-shown = Shown, even for a child
person-page-hidden = Hidden
done-people-merged = They are now one person.
done-person-parted = They are now two people.
done-person-erased = The person is erased.
warning-merges-people = { $first } and { $second } become one person, with one page and one line in each circuit. You can split them again.
warning-both-entered = Both are entered in { $name }, so they may be two people.
warning-erases-person = The name, ids, contact details and links of { $name } are erased from { $n ->
    [one] 1 competition
   *[other] { $n } competitions
    }, for good. Their games, places, ranks, clubs and years of birth stay, under “N.N.”.
warning-erasing-leaves = Their account, the files of their records, earlier backups, and anything typed about them, such as a match's name or an announcement, stay as they are.
error-same-person = These are one person already.
error-part-some = Tick some of this person's entries, but not all.
error-person-gone = That person is no longer listed. Look again.
error-people-kept-apart = An administrator has settled who these people are. Ask one to merge them.
journal-person-answered = Said who a player is
journal-player-erased = Erased

## Who a player is

questions-title = Players known from elsewhere
questions-hint = Saying who a player is puts their results on one page, and on one line of a circuit. Pairings and standings do not depend on it. Leave open any that you are not sure of.
questions-open = { $n } to confirm
questions-none = There is nothing to confirm.
questions-answered = Answered: { $n }
questions-take-back = Ask again
doubt-shared-id = Another player here has the same id. Are they one person?
doubt-typed-id = Nobody on the staff has confirmed this id yet.
doubt-other-name = The id is that of someone with another name, and counts as theirs for now. Is it the same person?
doubt-namesake = Someone of this name has played elsewhere. Is it the same person?
doubt-id-is-right = The id is right
doubt-someone-else = No, someone else
warning-id-shared = { $first } and { $second } have the same federation id. They stay two people until you correct it, or say that they are one.

## Circuits

kind-circuit = Circuit
new-circuit = New circuit
create-circuit = Create circuit
circuit-hint = A circuit, or grand prix, adds up its players' results over several events.
field-points_by = Points are given
circuit-basis-place = By place
circuit-basis-wins = By wins
field-place_points = Points for each place, from the first
field-win_points = Points for a win
field-best = Results that count
hint-best = How many of each player's best results count. Blank for all.
field-tables_by = Categories
hint-tables_by = One a line, such as “Kyu: 30k-1k”, “Dan: 1d+” or “Juniors: 2009+” for years of birth. Each gets its own table.
fold-circuit-about = Description, address and who can see it
error-place-points = Give up to { $most } figures, with none higher than the one before it.
circuit-overall = Overall
circuit-empty = No results count yet. An event counts once all its rounds are played, or it is finalised.
circuit-to-come = to come
circuit-in-play = counts once it is over
circuit-place = place { $n }
circuit-wins = { $wins } won
circuit-by-place = Points by place: { $points }. Those who share a place each get its points.
circuit-by-wins = { $n ->
    [one] 1 point
   *[other] { $n } points
    } for each win.
circuit-best = { $n ->
    [one] Only each player's best result counts.
   *[other] Each player's best { $n } results count.
    } The others are in brackets.
circuit-category-rule = A player's category follows from their rank or age in their first event. Their points are the same as overall.
circuit-namesakes = These names have more than one line. If they are one person, an event's director can say so under Players, or an administrator can merge them:
circuit-unseen = An event of this circuit is deleted or no longer public, and does not count.
circuit-no-events = It has no events yet.
circuit-add-event = Add an event
circuit-add-hint = Any public event can be added, whoever runs it.
circuit-find-event = Name, place or year
circuit-add = Add
circuit-one-section = Add only one section
circuit-weight = Weight in %
circuit-no-ages = Its players' years of birth are private, so they count in no category by age. They count if someone on the event's own staff adds the event here.
error-no-public-event = There is no public event at “{ $text }”.
error-too-many-events = A circuit has at most { $most } events.
warning-replaces-section = { $name } is in the circuit already, and this replaces the part of it that counts.
warning-every-section-counts = { $name } has { $n } sections. Each counts like an event of its own, with a first place of its own.
doubt-id-is-wrong = No: this id is not theirs
error-people-ids-differ = { $name } has another federation id than that person. Correct the id, or ask an administrator to merge them.
swipe-for-events = Swipe the table sideways for each event.
circuit-also-as = also as { $name }
