## The front page

home-playing = Being played
home-open = Open for entry
home-ended = Latest winners
home-clubs = Clubs
home-circuits = Circuits
on-today = Today
round-of = Round { $n } of { $rounds }
in-the-lead = In the lead: { $names }
welcome-name = Give your event a name.
welcome-players = Paste the list of players.
welcome-pair = Pair round 1. Players follow it on their phones.
welcome-account = You need an account for this. If you have just started Teai, open the link that it printed.

## An event's page

leaders = In the lead
all-standings = All the standings
live-boards = Live boards
lead-chart = How the lead changed
lead-chart-hint = Each leader's place after each round.
ranked-by = Places go by “{ $what }”, and then by the tie-breaks.
ranked-by-mcmahon = Stronger players start with a higher McMahon score and each win adds one, so fewer wins can still be a higher place.
ranked-by-bracket = Those who got further in the bracket are placed higher.
why-these-games = Why these games?
why-these-games-hint = The reason for each game is now shown under it.

## An organiser's look

site-look = The site's name, logo and colour
field-site_name = Name of the site
field-site_logo = Logo, as a PNG or a JPEG
remove-logo = Remove the logo
field-tint = Colour
hint-tint = Such as #1f6f54. Links and buttons get a darker or lighter shade of it, so that they can be read.
error-tint = “{ $text }” is not a colour. Write it as #1f6f54.
field-sponsors = Sponsors
hint-sponsors = One a line. They are shown on the event's page and the projector.
sponsored-by = With thanks to
emblem-sponsors = Sponsors' logos, as one wide picture
hint-description = You can use **bold**, [a link](https://example.org), lists that begin with “- ”, and headings that begin with “# ”.
