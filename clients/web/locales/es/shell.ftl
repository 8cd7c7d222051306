# Model-translated from English. No native speaker has checked it.
help = Cómo se juega
game = Juego
noGames = Esta página no tiene pantallas para los juegos de este servidor.
unplayable = { $game } no se puede jugar en esta página
language = Idioma
modelTranslated = Traducido por un modelo
