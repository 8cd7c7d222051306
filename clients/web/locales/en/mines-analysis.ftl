analysis = Analysis
whose = Whose moves
showChances = Chances, in %
luck = Bad luck. No cell was sure to be safe, and the guess was about the best there was, at { $risk }%.
poorGuess = An error. A guess was needed, but this one risked { $risk }% where another risked { $best }%.
needlessGuess = An error. This move risked { $risk }% while another cell was sure to be safe.
sureMine = An error. The open numbers showed that this move would hit a mine.
unknown = The position was too large to judge. The risk was about { $risk }%.
noGuesses = No move took a risk.
guesses = { $count ->
    [one] 1 move
   *[other] { $count } moves
} took a risk, { $needless } needlessly. Pick one to see the chances before it.
verdicts =
    .safe = Safe
    .forced_guess = Forced guess
    .poor_guess = Poor guess
    .needless_guess = Needless guess
    .unknown = Estimated
