## Refusals

error-not-found = There is nothing at this address, or it is private.
error-sign-in-needed = You need to sign in for this.
error-forbidden = Your account may not do this.
error-internal = The request failed, and nothing was changed. The server's log has the cause.
error-unavailable = The database does not answer. Try again in a moment.
error-unsaved = Not saved: the server did not answer. Try again.
error-wrong-method = This address does not take that kind of request.
error-foreign-origin = This request came from another site, and was refused.
error-bad-request = The request was incomplete or damaged. Send it again.
error-too-many-fields = The form has more than { $most } fields.
error-request-too-large = This is larger than the limit of { $megabytes } MB.
error-json = The body is not the JSON that this route takes: { $detail }.
error-archived = This is archived. Take it out of the archive to change it.
error-stale = Someone else changed this after you opened it. Check it, and send again to go ahead.
error-saved-as = { $field }: what is saved now is “{ $value }”.
ticked = ticked
not-ticked = not ticked
error-stale-winner = This game was changed meanwhile, and now has { $name } as the winner. Reload to see it.
error-stale-game = This game was changed meanwhile. Reload to see it.
error-event-busy = The event kept changing while the round was being paired. Try again.

error-in-field = { $field }: { $cause }
error-required = This is needed.
error-choose = Choose one.
error-not-sure = Tick this to go ahead.
error-too-long = This is longer than { $most } characters.
error-number = “{ $text }” is not a whole number from { $least } to { $most }.
error-date = “{ $text }” is not a date. Write it like 2026-04-30.
error-ends-before-start = This is before the first day.
error-time-zone = “{ $text }” is not a time zone.
error-unknown-value = “{ $text }” is not one of the possible values.
error-rank = “{ $text }” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.
error-komi = “{ $text }” is not a komi. Use whole or half points, such as 6.5, from -400 to 400.
error-amount = “{ $text }” is not an amount. Write it like 3.5, 184 or 1¾.
error-slug = Use only the letters a to z, digits and single hyphens, such as “{ $suggestion }”.
error-slug-taken = “{ $slug }” is taken.
error-bar-below-floor = The bar must not be a weaker rank than the floor.
error-too-many-categories = There can be at most { $most } categories.
error-handicap-row = “{ $text }” is not a gap from 1 to 99, then stones from 0 to { $most }, then perhaps a komi.
error-handicap-row-twice = A gap of { $gap } is listed twice.
error-fewer-rounds = Round { $n } is already paired. Take it back first.

error-wrong-credentials = The account name or the password is wrong.
error-wrong-password = This is not your present password.
error-password-length = A password needs { $least } to { $most } characters.
error-name-taken = There is already an account named { $name }.
error-no-such-account = There is no account named { $name }.
error-sign-up-closed = Sign-up is not open here. Ask the site's administrator for an account.
error-link-spent = This link has been used, or has run out. Ask for a new one.
error-last-administrator = The site needs at least one administrator.
error-last-director = Someone must remain in charge. Add another first.

error-list-empty = There is no player in this list.
error-list = Nobody was added, because { $rows ->
        [one] 1 line needs
       *[other] { $rows } lines need
    } fixing.
error-row-without-name = This row has no name.
error-too-many-rows = A list can have at most { $most } rows.
error-too-many-players = There can be at most { $most } players.
error-player-has-games = { $name } is in round { $n }, and so can be withdrawn but not removed.

error-step = “{ $text }” is not a step. Give its name, 2 to { $stones } stones, or a cycle of up to { $games } games, such as “B B W”, that favours the weaker player.
error-ask-an-officer = Only an officer can change this game now.
error-games-header = The columns must give the date, both players, and the result or the winner. Name them in a header, such as: date, black, white, result.
error-row-without-result = This row has no result.
error-row-two-winners = The result and the winner disagree.
error-yes-or-no = “{ $text }” is neither yes nor no.
error-date-ambiguous = “{ $text }” could put the day or the month first. Write dates like 2026-04-30.
error-workbook = The workbook cannot be read: { $detail }.
error-already-paired = Round { $n } is already paired.
error-already-drafted = Round { $n } is already paired, as a draft. Publish or discard it on the round's page.
error-earlier-round = Round { $n } must be paired and published first.
error-later-round = Round { $n } must be taken back first.
error-too-few-players = Round { $n } needs at least two players.
error-open-games = Round { $n } still has { $games ->
        [one] 1 game
       *[other] { $games } games
    } with no result.
error-round-is-draft = Round { $n } is a draft. Publish it first.
error-pick-two = Tick exactly two players for that.
error-pick-one = Tick one player for that.
error-game-is-settled = The game at table { $table } has a result or a record. Clear that first.
error-handicap-needs-black = A handicap game needs someone to take Black.
error-handicap-fills-board = The board cannot hold that many stones.
error-colours-unknown = This game's colours are not recorded yet, so it is not known who Black and White are.
error-result = “{ $text }” is not a result. Use B+R, W+3.5, B+T, W+F, B+, Draw, Void, BothWin or BothLose.
error-no-margin = Give the margin, or say that the way of winning was not noted.
error-margin-too-large = Nobody can win by so much on this board.
error-margin-and-komi = A count with a komi of { $komi } cannot give this margin. Check it, or confirm it.
error-count-empty = Give Black's count or White's.
error-count-not-in-halves = An area is counted in whole and half points.
error-count-too-large = A board of { $board } points cannot hold this count.
error-count-total = The two counts add up to { $total }, but the board has { $board } points.
error-no-answer = The server did not answer in time. If your change does not show here, send it again.
error-link-ended = This private link no longer works. It may have been replaced, or its entry removed. Ask the desk for a new one.
error-page-outdated = The page was out of date, so nothing was changed. This is how things stand now.
error-token-needed = You need to sign in for this. A script that uses the API needs a valid API token.
