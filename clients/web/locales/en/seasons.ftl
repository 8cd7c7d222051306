seasons = Seasons
allSeasons = All seasons
none = This server has had no season yet.
status =
    .upcoming = Coming up
    .running = Under way
    .closing = Last matches
    .ended = Final
span = From { $from } to { $to }
closing = The season is over. Its standings become final when the matches that started in it have ended.
standings = Standings
nobody = No match has counted in this season.
howItCounts = How it counts
byRating = Everyone starts at a rating of 1500. Beating stronger players gains more.
byPoints = Points: { $win } for a win, { $loss } for a loss, { $leave } for leaving.
dailyMatches = In players' own rooms, { $count ->
        [one] your first match of each day counts
       *[other] your first { $count } matches of each day count
    }. A day starts at midnight UTC.
rooms =
    .reserved = Only matches at the league's own tables count.
    .public = Matches that anyone can look up count, and so do those at the league's own tables.
    .all = Matches in any room count, invite-only ones too.
ownSettings = The room must have the season's settings.
usualSettings = The room must keep to the usual rules.
noBots = A match with a bot does not count.
trophyRule = The first three ranks get a trophy, with at least one win.
makeRoom = Make a room for this season
download = Download as CSV
countsFor = Counts for { $season }
stillCountsFor = It still counts for { $season }
value =
    .points = { $value ->
        [one] 1 point
       *[other] { $value } points
    }
    .rating = Rating { $value }
nowAt = { $season }: No. { $rank }
trophies =
    .season-first = Champion
    .season-second = Runner-up
    .season-third = Third place
errors =
    .season_not_found = There is no such season. It may have been deleted.
    .season_time_passed = That time has passed, so it can no longer be changed.
    .season_not_started = This season has not started yet.
