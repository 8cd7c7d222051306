name = Minesweeper
solo = Minesweeper
soloTagline = Clear the lawn against the clock, and get your name on the board.
battle = Mine Battle
battleTagline = One board, no guessing, up to eight of you. The first to clear it wins.
