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
youLost = Has perdido
listHint = Pega una lista, con las palabras separadas por líneas o comas. Todos pueden leerla.
wordCount =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
longWord = «{ $word }…» es demasiado larga: una palabra tiene como máximo { $limit } caracteres.
fieldErrors =
    .too_few = La lista necesita al menos { $limit } palabras distintas.
    .too_many = La lista puede tener como máximo { $limit } palabras.
errors =
    .script_failed = Las reglas de este juego fallaron con esa jugada, y no se hizo.
