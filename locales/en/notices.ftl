## Asking for mail

mail-title = Notices by e-mail
mail-me = Tell me by e-mail
mail-of-account = E-mail: notices and a lost password
mail-link-hint = Get a mail when your game is paired, or a result needs you to confirm it. Only this site sees the address.
mail-account-hint = Get a mail when your game is paired, a result needs you to confirm it, or a challenge comes or is about to run out. The address can also reset your password.
field-mail_address = E-mail address
mail-send-confirmation = Send me a mail to confirm it
mail-back = Back
mail-awaits = A mail is on its way to { $address }. Open its link to start the notices.
mail-is-on = Notices go to { $address }.
mail-is-off = No notices go to { $address }.
mail-give-again = To start them, give the address again.
mail-remove = Remove this address
mail-confirm-question = Shall notices go to { $address }?
mail-turn-on = Send me notices
mail-turn-off = Stop the notices
error-mail-address = “{ $text }” is not an e-mail address.
error-mailed-enough = This address has been sent several such mails. Look for those, or try again in 8 hours.
lost-password = Lost your password?
lost-link = Lost the link to your own page?
lost-title = A lost password or link
lost-hint = Give the address that you entered an event with, or that you confirmed for notices.
lost-send = Mail me a way back in
done-lost-mailed = If that address is known here, a mail is on its way.
chime = Chime when my game is up
headline-table = Table { $table }, round { $n }
headline-opponent = Round { $n }: { $name }
headline-confirm = { $name } has reported a result

## The mails

mail-confirm-subject = Confirm your address
mail-confirm = Someone asked { $site } to send notices of Go games to this address. If that was not you, do nothing. To start them, open:
mail-stop = To get no more of these, open:
mail-paired = Round { $n }: { $name } plays { $opponent }
mail-reported = { $name } has reported a result
mail-challenged = { $challenger } challenges { $defender }
mail-lapsing = The challenge of { $challenger } to { $defender } must be played by { $date }
mail-several = { $n } games
mail-own-page = Report results on your own page. If you have lost its link, ask for it here:
mail-lost-subject = Your way back in
mail-lost-password = To choose a new password for the account { $name }, open this within a day:
mail-lost-link = Your own page in { $name }:
mail-lost-unasked = If you did not ask for this mail, do nothing.

## Webhooks

webhooks = Webhooks
webhooks-hint = For your own site or bot. Each address is sent every published round, result and announcement, and the final standings, as the public sees them.
webhooks-private = This event is private, so nothing is sent until it is public or unlisted.
field-url = Address to send to
add-webhook = Add the webhook
webhook-secret = Each delivery is signed with this secret. Copy it now, since it is not shown again.
delivery-none = Nothing has been sent yet.
delivery-waiting = being sent
delivery-retry = try { $n } failed; next at { $time }
delivery-failed = given up
delivery-done = delivered
error-webhook-url = “{ $text }” is not a web address. It must begin with https:// or http://.
error-webhook-private = That address is in a private network. Only the site's operator can allow it, with --webhook-networks.
error-too-many-webhooks = An event has at most { $most } webhooks.
journal-webhook-added = Webhook added
journal-webhook-removed = Webhook removed

## Sharing

share = Share or embed
share-text = Round { $n } for a chat group
share-frames = On your own site
share-frames-hint = Paste this into a page of your site. It stays up to date by itself, and shows only what a visitor sees here.
share-private = What is private cannot be shown on another site.
share-current-round = The round being played
share-preview = See it
copy = Copy
copied = Copied

## Online leagues

fold-play-by = Dates to play by, for games online
play-by-hint = A round with such a date has no tables. Players arrange their own games, and see each other's names on the Go server.
field-play_by = Last day of round { $n }
play-by = Play by { $date }
overdue = overdue
desk-overdue = Overdue: { $n }
field-handle = Handle on the Go server
hint-handle = Only opponents and the staff see it.
column-handle = Handle on a Go server
field-shares_contact = Let my opponents see this contact
own-online = What your opponents see
own-shared-contact = How opponents can reach you, if you wish
opponents-handle = Their handle:
opponents-contact = To reach them:
error-handle-taken = Another player here has the handle “{ $handle }”.
journal-contact-shared = Changed the contact that opponents see
any-round-link = Send records of any round
any-round-hint = Send records of any rounds together. Each finds its game by the players' names or handles.
offers = Results that the records give
offers-none = Records that settle no result
accept-offers = Enter those ticked
leftovers-any-round = These found no game without a record. Choose a game, and then press Attach beside its record. If the players have no handles yet, add them and send the files again. To replace a record, open its game.
leftovers-game = Choose a game
offers-none-hint = Open one to see why, such as colours that differ from the pairing, and to take its result all the same.
error-due-earlier = This is before the last day of round { $n }.
