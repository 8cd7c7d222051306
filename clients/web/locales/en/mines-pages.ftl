badLink = This link is incomplete or damaged
dailyRules = One board for everyone, and it needs no guess. Only your first try is ranked. It counts from your first click, on the marked cell.
playDaily = Play today's board
dailyLost = Not today
daysInARow = Days in a row
bestRun = Longest run
nextDaily = The next board comes on { $time }. Today's replays open then.
shareResult = Share the result
shareTitle = Daily Minesweeper { $day }
shareWon = 🚩 { $time } s, { $pace } 3BV/s
shareLost = 💥 after { $time } s
shareStreak = 🔥 { $count ->
    [one] 1 day
   *[other] { $count } days
} in a row
coopTitle = Clear a board together
coopRules = Two to eight of you share one board and its lives, and see each other's cursors. Make a room, then invite your friends.
makeRoom = Make the room
sentBoard = A board to play
sentRules = Begin at the marked cell, as its first player did. The game is not ranked.
sentRulesNoStart = The mines are already laid, so the first click may explode. The game is not ranked.
playAlone = Play
