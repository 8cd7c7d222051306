# Model-translated from English. No native speaker has checked it.
name = Buscaminas
solo = Buscaminas
soloTagline = Despeja el césped contra el reloj, y pon tu nombre en la clasificación.
battle = Batalla de minas
battleTagline = Un tablero, sin adivinar, hasta ocho jugadores. Gana quien lo despeje primero.
daily = Tablero del día
practice = Práctica
noGuess = Sin adivinar
shape =
    { $width }×{ $height }, { $mines ->
        [one] 1 mina
       *[other] { $mines } minas
    }
modes =
    .solo = En solitario
    .battle = Batalla
    .coop = Cooperativo
presets =
    .beginner = Principiante
    .intermediate = Intermedio
    .expert = Experto
    .custom = A medida
