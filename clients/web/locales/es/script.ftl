# Model-translated from English. No native speaker has checked it.
preset = Forma de jugar
spotlight = En escena
spectator = Mirando
secondsLeft = Quedan { $seconds } segundos
noDeadline = Sin límite de tiempo
phaseCues = Sonar y vibrar en cada fase nueva
left = Se fue
winner = Gana
youWon = Has ganado
wonBy = Victoria de { $names }
nobodyWon = No ha ganado nadie
playAgain = Jugar otra vez
waitingRoom = Sala de espera
screenFailed = La pantalla de este juego tiene un fallo. Si no avanza, recarga la página.
rulesFailed = Las reglas de este juego tienen un fallo. Avisa a quien lleva este sitio.
errors =
    .script_failed = Las reglas de este juego fallaron con esa jugada, y no se hizo.
