# Model-translated from English. No native speaker has checked it.
showMines = Mostrar las minas
boardOf = Tablero de { $name }
board = Campo de minas
cells =
    .covered = tapada
    .flag = bandera
    .unsure = interrogación
    .mine = mina
    .exploded = mina explotada
    .wrong = bandera errónea
    .pending = abriéndose
minesLeft = Minas restantes
coveredLeft = Casillas tapadas: { $count }
time = Tiempo
clicks = Clics
flagMode = Modo bandera
reset = Empezar de nuevo
changeBoard = Cambiar el tablero
newGame = Nueva partida
cleared = ¡Despejado!
exploded = ¡Bum!
result = Resultado
again = Jugar otra vez
leave = Salir
unranked =
    .not_won = Solo puntúa un tablero despejado.
    .practice = La práctica no puntúa.
    .daily_retry = Solo puntúa tu primer intento del día.
    .day_over = El día acabó antes de que terminaras, así que no puntúa.
    .custom_board = Los tableros a medida no puntúan.
    .first_click = Solo puntúan las partidas con el primer clic habitual.
    .low_bbbv = Este tablero era demasiado fácil para puntuar.
    .outage = El servidor estuvo caído un rato, así que esta partida no puntúa.
    .inhuman_pace = Fue demasiado rápido para una persona, así que no puntúa.
progress = La carrera
getReady = Prepárate
go = ¡Ya!
frozen = ¡Una mina! Congelado durante
watching = Estás mirando. Los tableros son secretos hasta el final.
resign = Rendirse
resignWarning = Quedarás por detrás de todos los que siguen jugando.
youWon = ¡Has ganado!
raceOver = La carrera ha terminado
opened =
    { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
mode = Modo
size = Tablero
width = Ancho
height = Alto
mines = Minas
density = Cuántas minas
densities =
    .easy = Pocas
    .normal = Algunas
    .hard = Muchas
    .exact = Exactamente…
firstClick = El primer clic
firstClicks =
    .safe = Es seguro
    .opening = Abre una zona
    .any = Puede explotar
replay = Repetición y análisis
gameOver = Fin de la partida
bbbv = 3BV
pace = 3BV/s
efficiency = Eficiencia
sameBoard = Repetir este tablero
tryUnranked = Reintentar, sin puntuar
toRoom = Volver a la sala
questionMarks = Interrogaciones
overview = Mapa del tablero
wholeBoard = Todo el tablero
usualSize = Tamaño normal
beginAt = Empieza en la columna { $x }, fila { $y }.
chanceOfMine = tapada, { $percent } % de probabilidad de mina
estimate = Esta posición es demasiado grande para calcularla, así que las probabilidades son estimadas.
outOfRace = Estás fuera. Una casilla aparece aquí cuando la han abierto todos los que siguen en carrera.
otherBoards = Los tableros de los demás
dailyUnwatched = Este es el tablero del día, así que nadie puede mirarlo.
crew = El equipo
lives = Vidas
livesLeft =
    { $count ->
        [one] 1 vida
       *[other] { $count } vidas
    }
livesLost =
    { $count ->
        [one] 1 vida perdida
       *[other] { $count } vidas perdidas
    }
clearedTogether = ¡Despejado en equipo!
resignCoopWarning = Los demás seguirán jugando sin ti.
modeRules =
    .solo = Un jugador, contra el reloj.
    .battle = Cada uno compite en una copia del mismo tablero.
    .coop = Todos despejan juntos un tablero.
noGuessNeeded = Sin necesidad de adivinar
givenBoard = Las minas están fijadas de antemano, así que la partida no puntúa.
practiceMode = Práctica, con pistas y deshacer
practiceNote = La práctica no puntúa. Cuando hayas empezado, pide una pista o deshaz una jugada.
hint = Pista
undo = Deshacer
place = Columna { $x }, fila { $y }:
hints =
    .satisfied = segura. El número enmarcado ya toca todas sus minas, rodeadas en rojo.
    .pair = segura. El número A necesita tantas minas en las casillas que comparte con B que a B no le queda ninguna para otra casilla.
    .cases = segura. Si hubiera ahí una mina, no podrían cumplirse a la vez los números, desde los enmarcados, y las minas restantes.
    .count = segura. Los números abiertos necesitan todas las minas que quedan, así que no hay ninguna en las casillas que no tocan un número.
hintGuess = la mejor apuesta, con un { $percent } % de probabilidad de mina. Ninguna casilla es segura.
wrongFlag = Tu bandera ahí está mal.
playThisBoard = Jugar este tablero
sendBoard = Enviar el tablero
exportMbf = Guardar como .mbf
importMbf = O abre un archivo .mbf
mbfFaults =
    .damaged = No es un archivo .mbf, o está dañado.
    .size = Un tablero tiene de 5 a 100 casillas por lado, y ese no.
    .mines = Un tablero necesita al menos una mina y una casilla segura.
progressOverTime = Últimas victorias
latestAndBest = última: { $latest }, mejor: { $best }
errors =
    .wrong_start = Empieza en la casilla marcada.
    .exploded = ¡Una mina! Deshaz la jugada para seguir.
    .nothing_to_undo = No hay ninguna jugada que deshacer.
    .not_practice = Eso solo funciona en la práctica.
