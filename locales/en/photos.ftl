## Counting from a photo

photo = Photo
count-from-photo = Count from a photo
see-photo = See the photo
photo-how = When the game is over, leave every stone where it is. Hold the phone above the board, with all four corners in the picture.
photo-take = Take a photo
photo-take-again = Take another photo
photo-choose = Choose a picture
photo-read = Read the picture
photo-reading = Reading the board…
photo-unanswered = The server did not answer. Check the connection, and try again.
photo-move-corners = Move the corners
photo-corners-hint = Drag each ring onto a corner of the grid, where its two outer lines meet. Reading again discards your corrections.
photo-corner = Corner { $n }. The arrow keys move it.
photo-read-again = Read again
photo-privacy = The position is public. Only the players and the staff see the picture, which is of the board alone.
photo-not-kept = The server reads the photo, and does not keep it.
photo-tap-hint = Tap whatever is wrong. Each stone that was read has a dot, and each dead one a cross. Squares are territory, and small violet rings are neutral.
photo-ask-stone = What is on this point?
photo-ask-life = Is this group alive?
photo-empty = Empty
photo-alive = Alive
photo-dead = Dead
photo-point = { $point }: { $content }{ $life ->
    [dead] , dead
   *[alive] {""}
  }
photo-prisoners-hint = Count those in the lids, or type 0. Dead stones on the board are added for you.
photo-count = Count
photo-unchecked = { $n ->
    [one] One ringed point may have been misread.
   *[other] { $n } ringed points may have been misread.
  }
photo-undecided = It is not clear whether a ringed group lives.
photo-differs-from-teai = Teai would judge the life of the ringed stones otherwise.
photo-differs-from-yours = This count differs from yours at the ringed points.
photo-neutral = { $n ->
    [one] One empty point belongs
   *[other] { $n } empty points belong
  } to neither side. If a border is open or a move is left, play on first.
photo-uneven-moves = This would mean that Black played { $black } stones and White { $white }. Unless someone passed, check the prisoners and the board.
photo-has-result = This game already has a result: { $result }.
photo-confirm = Confirm: { $result }
photo-keep = Keep this photo with the game
photo-counted-by = Counted by { $names }.
photo-staff = the staff
erase-picture = Erase the picture
remove-photo = Remove this photo
done-photo-kept = The count and the photo are saved.
done-picture-erased = The picture is erased.
done-photo-removed = The photo is removed.
warning-erases-pictures = { $n ->
    [one] The picture
   *[other] { $n } pictures
  } will be erased for good. The position and the result stay.
warning-removes-photo = The picture and its position will be removed for good. Any result or report stays.
error-no-picture-to-erase = There is no picture that you can erase now.
error-count-changed = The count has changed. Check it, and confirm again.
error-photo-gone = This photo has been replaced or removed meanwhile. Go back to the game to see the latest.
photo-sizes = Only 9×9, 13×13 and 19×19 boards can be counted from a photo.
photo-too-many-pixels = This picture has more than { $most } megapixels. Send a smaller one.
photo-not-a-picture = This is not a JPEG or PNG picture, or it is damaged.
photo-bad-corners = Those corners do not frame a board. Put one on each corner of the grid, in clockwise order.
photo-no-board = No board was found. Take the photo from above, with the board filling most of it, or mark its corners.
photo-cut-off = Part of the board is outside the picture. Take it again from further away.
photo-blurred = The picture is blurred. Hold the phone still, and take it again.
photo-covered = Something hides part of the board. Move it away, and take the photo again.
photo-unclear = Too many points are unclear. Take the photo again, from above and in even light.
position-other-size = The board in the photo is { $found }, not { $agreed }.
position-no-liberty = The stones at { $point } have no liberty, so a point there was misread.
position-not-played-out = This board cannot be counted: too much of it belongs to neither side. Close the borders, and mark any dead stones.
position-prisoners-unknown = These rules count prisoners, and their numbers were not given.
position-too-many-prisoners = There cannot be so many prisoners.
position-no-result = The game has no result yet.
position-not-by-count = The game did not end in a count, so the position is not compared with the result.
position-agrees = The position agrees with the result.
position-other-margin = The position has the same winner, and counts to { $counted }.
position-other-winner = The position counts to { $counted }, which is not the result. A referee can count the photo again, or correct the result.
position-second-opinion = Teai would mark other stones dead, and count { $counted }.
position-is-the-record = The position agrees with the record.
position-near-the-record = The position differs from the record at { $points }.
position-not-the-record = The photo and the record are not of the same game.
warning-replaces-photo = This photo takes the place of your earlier one, which has another position.
warning-erases-its-pictures = The pictures of the games that go will be erased for good.
