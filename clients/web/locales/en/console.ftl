console = Console
menu = Menu
toGames = Play
sections =
    .stats = Overview
    .reports = Reports
    .players = Players
    .sanctions = Sanctions
    .rooms = Rooms
    .matches = Matches
    .seasons = Seasons
    .webhooks = Webhooks
    .keys = Keys
    .staff = Staff
    .audit = Audit log
noPage = Nothing here
noPageHint = There is no such page, or you lack the right to it.

## Coming in

staffSignIn = Sign in to the console
otherWayIn = No password? Sign in on { $link }, and come back.
playersPage = the players' page
notStaff = { $name } is not staff
notStaffHint = An administrator can give you rights. To make the first administrator, run this on the server:
guestStaff = You are a guest. Create an account first, or your rights will be lost with this browser's data.
checkAgain = Check again

## On many pages

pageNumber = Page { $number }
previousPage = Previous page
nextPage = Next page
actions = Actions
working = Working…
create = Create
edit = Edit
delete = Delete
deleteQuestion = Delete { $name }?
deleted = Deleted.
done = Done
copy = Copy
copied = Copied
shownOnce = Copy this secret now. It is not shown again.
everything = Everything
pickOne = Tick at least one.
name = Name
id = ID
status = Status
when = When
by = By
from = Since
until = Until
created = Created
player = Player
room = Room
match = Match
game = Game
settings = Settings
metadata = Metadata
private = Invite only
reserved = Made by the site
keptUntil = Kept until
deletedPlayer = (deleted)
byKey = Key: { $name }
commandLine = Command line

## Overview

span = Span
spans =
    .hour = Hour
    .day = Day
    .week = Week
    .month = Month
health = Health
notPlayable = No game node is taking players. Run madang doctor on the server.
figures =
    .open_reports = Open reports
    .players = People in rooms
    .accounts = Accounts, with guests
    .new_players = New players
    .reports = Reports made
    .rooms = Open rooms
    .running_matches = Running matches
    .finished_matches = Finished matches
    .down_minutes = Minutes down
    .database_ms = Database answer time (ms)
    .waiting_results = Results waiting to be ranked
    .waiting_deliveries = Webhook deliveries waiting
highest = Highest: { $value }
total = In all: { $value }
notMeasured = not measured
chartsNote = Each step is { $step }, and a line shows its highest sample. Madang { $version }.

## Reports

report = Report
reportStatus =
    .open = Open
    .resolved = Resolved
reasons =
    .abuse = Abuse
    .cheating = Cheating
    .spam = Spam
    .other = Other
noOpenReports = No report is waiting.
noReports = No reports.
lastLine = Their last line
reporter = Reported by
reporterSays = The reporter says
reportsOf = All reports of { $name }
evidence = Evidence
heldBack = The match is still running. Any lines of a secret channel appear when it ends.
noChat = There is no chat.
anonymous = Anonymous
outcome = Outcome
outcomeHint = Only staff see it.
resolvedBy = Resolved by
resolve = Resolve
changeOutcome = Change the outcome
dismiss = Dismiss
dismissed = Dismissed
resolved = Report resolved: { $outcome }

## Sanctions

sanctionStatus =
    .active = In force
    .ended = Ended
    .all = All
sanction =
    .mute = Mute
    .ban = Ban
sanctionTitle =
    .mute = Mute { $name }
    .ban = Ban { $name }
sanctioned =
    .mute = Muted
    .ban = Banned
sanctionEffect =
    .mute = Their chat and sound stop at once. They can still play and vote.
    .ban = They are taken out of their room and match, and can't come back in.
howLong = How long
forGood = For good
reason = Reason
reasonHint = The player sees it.
noSanctions = No sanctions.
lift = Lift
liftQuestion = Lift this sanction of { $name }?
liftWarning = It ends at once. Any other that they have stays.
lifted = Lifted.

## Players

search = Search
searchHint = Nickname, username or ID
noPlayers = Nobody was found.
account = Account
accountKinds =
    .guest = Guest
    .registered = Registered
    .verified = Verified
knownAs = Username or ID
username = Username
externalId = ID on your site
joined = Joined
place = Now
places =
    .waiting = In a room
    .playing = In a match
    .watching = Watching

## Rooms

roomStatus =
    .waiting = Waiting
    .playing = Playing
noRooms = No room is open.
seats = Seats
host = Host
noSecrets = Roles and secret channels stay hidden until the match ends, from staff too.
abort = Abort the match
abortQuestion = Abort the match in { $name }?
abortWarning = Nobody wins or loses, and everyone stays in the room.
aborted = The match is aborted.
abortPending = The match will end as soon as a game node answers.
closeRoom = Close the room
closeQuestion = Close { $name }?
closeWarning = Everyone is put out, and a running match is aborted.
roomClosed = The room is closed.

## Matches

matchStatus =
    .rated = Rated
    .unrated = Not rated
    .abandoned = Abandoned
    .struck = Struck
noMatches = No finished matches.
ended = Ended
length = Length
replay = Replay
watch = Watch
role = Role
result = Result
won = Won
leftEarly = Left early
rating = Rating
chat = Chat
ownMatch = You played in this match, so only other staff can strike it.
strike =
    .label = Strike
    .question = Strike this match?
    .warning = It will count for no rating, season or trophy. The rankings are rebuilt, which can take minutes. You can undo it.
    .done = The match is struck.
unstrike =
    .label = Let it count
    .question = Let this match count again?
    .warning = The rankings are rebuilt with it, which can take minutes.
    .done = The match counts again.

## Seasons

newSeason = New season
noSeasons = No seasons yet.
starts = Starts
startsHint = In your time zone. If it is past, the matches since then count too.
ends = Ends
settingsThatCount = Settings that count
anyRated = Any rated ones
ownSettings = The league's own
settingsJson = The settings, as JSON
settingsHint = Set a room up as you want it, and copy Settings from its page in this console.
notJson = The settings are not JSON.
scoring = Scoring
scorings =
    .rating = Rating
    .points = Points
pointsFor =
    .win = Win
    .loss = Loss
    .leave = Leaving
roomsThatCount = Rooms that count
seasonRooms =
    .public = Public rooms and the site's
    .all = Any room
    .reserved = Only the site's rooms
points = Points
played = Matches
wins = Wins
endNow = End now
endQuestion = End { $name } now?
endWarning = Matches that have started still count. Then the standings are final, and it can't be reopened.
seasonEnded = The season is over.
deleteSeasonWarning = Its standings and trophies go for good. The matches stay.

## Webhooks

newWebhook = New webhook
noWebhooks = No webhooks yet. One tells your site or a Discord channel what happens here.
address = Address
events = Events
event = Event
format = Format
formats =
    .json = JSON
    .discord = Discord
reservedOnly = Only rooms that the site made
deleteWebhookWarning = Deliveries that are waiting are dropped.
deliveries = Deliveries
noDeliveries = Nothing has been sent yet.
deliveryStatus =
    .pending = Waiting
    .delivered = Delivered
    .failed = Given up
attempts = Attempts
nextAttempt = Next attempt

## Keys and staff

newKey = New key
noKeys = No keys yet. One lets your site's backend use the server API.
keyNameHint = What it is for. The audit log shows it.
scopes = Scopes
scopeHints =
    .sessions = Sign in as any of your site's users
    .players = Find players
    .rooms = See, make and close any room
    .matches = Read finished matches
    .seasons = Manage seasons
    .webhooks = Manage webhooks
    .keys = Make and revoke keys
    .audit = Read the audit log
    .reports = Read and resolve reports
    .sanctions = Mute and ban
    .staff = Give and take rights
    .stats = See the charts
    .strikes = Strike matches
revoke = Revoke
revokeQuestion = Revoke { $name }?
revokeWarning = Whatever uses this key stops working at once.
revoked = Revoked.
addStaff = Add staff
giveRights = Give rights
rights = Rights
rightsOf = Rights of { $name }
replacesRights = These replace any rights that they have.
playerId = Player's ID
playerIdHint = They see it at /console. Or find them under Players.
appointed = The rights of { $name } are saved.
remove = Remove
removeQuestion = Remove { $name } from the staff?
removeWarning = They lose every right at once. Keys that they made go on working.
removed = Removed.

## The audit log

noEntries = Nothing has been changed yet.
act = What
target = Target
details = Details
acts =
    .key-created = Key made
    .key-revoked = Key revoked
    .signing_key-rotated = Signing key replaced
    .player-created = Player made
    .player-banned = Player banned
    .player-unbanned = Ban lifted
    .player-muted = Player muted
    .player-unmuted = Mute lifted
    .player-deleted = Player deleted
    .player-password_reset = Password reset
    .report-resolved = Report resolved
    .staff-appointed = Rights given
    .staff-dismissed = Rights taken
    .room-created = Room made
    .room-changed = Room changed
    .room-closed = Room closed
    .match-started = Match started
    .match-aborted = Match aborted
    .match-abandoned = Match abandoned
    .match-struck = Match struck
    .match-unstruck = Strike undone
    .season-created = Season made
    .season-changed = Season changed
    .season-ended = Season ended
    .season-deleted = Season deleted
    .webhook-created = Webhook made
    .webhook-deleted = Webhook deleted

errors =
    .missing_scope = You lack the right to do that.
    .key_required = You are no longer staff.
    .own_case = This is about you, so leave it to other staff.
    .outranked = That player is staff, with a right that you lack.
    .limit_reached = The server has as many of these as it can hold. Remove one first.
    .address_refused = The server won't send to that address.
    .rebuild_in_progress = The rankings are being rebuilt for another change. Try again afterwards.
    .report_not_found = There is no such report. It may have expired.
    .sanction_not_found = There is no such sanction.
    .staff_not_found = That player is not staff.
    .key_not_found = That key is revoked already.
    .webhook_not_found = That webhook is gone.
