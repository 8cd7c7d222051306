name = Minesweeper
solo = Minesweeper
soloTagline = Clear the lawn against the clock, and get your name on the board.
battle = Mine Battle
battleTagline = One board, no guessing, up to eight of you. The first to clear it wins.
daily = Daily board
practice = Practice
noGuess = No guessing
shape = { $width }×{ $height }, { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
modes =
    .solo = Solo
    .battle = Battle
    .coop = Co-op
presets =
    .beginner = Beginner
    .intermediate = Intermediate
    .expert = Expert
    .custom = Custom
