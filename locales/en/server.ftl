## Running a server

error-throttled = There have been too many tries. Wait a minute, then try again.
error-disk = Nothing was saved, because the server cannot write to its disk, which may be full.
error-unanswered = The database stopped answering, so this may not have been saved. In a moment, check before you send it again.
error-too-slow = The request took too long to arrive. Try again.
reset-title = A new password for { $name }
offer-reset = Make a link to reset the password
reset-link = Give them this link. It works once, within a day:
