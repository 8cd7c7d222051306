help = How to play
game = Game
noGames = This page has no screens for the games on this server.
unplayable = { $game } can't be played on this page
language = Language
modelTranslated = Model-translated
