# Model-translated from English. No native speaker has checked it.
badLink = Este enlace está incompleto o dañado
dailyRules = Un tablero para todos, que no exige adivinar. Solo puntúa tu primer intento. Cuenta desde tu primer clic, en la casilla marcada.
playDaily = Jugar el tablero de hoy
dailyLost = Hoy no
daysInARow = Días seguidos
bestRun = Racha más larga
nextDaily = Próximo tablero: { $time }. Entonces se abren las repeticiones de hoy.
shareResult = Compartir el resultado
shareTitle = Buscaminas del día { $day }
shareWon = 🚩 { $time } s, { $pace } 3BV/s
shareLost = 💥 tras { $time } s
shareStreak =
    🔥 { $count ->
        [one] 1 día seguido
       *[other] { $count } días seguidos
    }
coopTitle = Despejar un tablero en equipo
coopRules = De dos a ocho jugadores comparten un tablero y sus vidas, y ven los cursores de los demás. Crea una sala e invita a tus amigos.
makeRoom = Crear la sala
sentBoard = Un tablero para jugar
sentRules = Empieza en la casilla marcada, como hizo su primer jugador. La partida no puntúa.
sentRulesNoStart = Las minas ya están puestas, así que el primer clic puede explotar. La partida no puntúa.
playAlone = Jugar
