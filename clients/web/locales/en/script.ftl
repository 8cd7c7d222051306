preset = Way to play
spotlight = In the spotlight
spectator = Watching
secondsLeft = { $seconds } seconds left
noDeadline = No time limit
phaseCues = Chime and vibrate at each new phase
left = Left
winner = Winner
youWon = You won
wonBy = Won by { $names }
nobodyWon = Nobody won
playAgain = Play again
waitingRoom = Waiting room
screenFailed = This game's screen has a fault. If it stays stuck, load the page again.
rulesFailed = This game's rules have a fault. Tell whoever runs this site.
youLost = You lost
listHint = Paste a list, with lines or commas between the words. Everyone can read it.
wordCount =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
longWord = “{ $word }…” is too long: a word has at most { $limit } characters.
fieldErrors =
    .too_few = The list needs at least { $limit } different words.
    .too_many = The list can have at most { $limit } words.
errors =
    .script_failed = This game's rules failed at that move, so it was not made.
