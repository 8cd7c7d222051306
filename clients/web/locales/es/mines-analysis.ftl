# Model-translated from English. No native speaker has checked it.
analysis = Análisis
whose = Jugadas de quién
showChances = Probabilidades, en %
luck = Mala suerte. Ninguna casilla era segura, y la apuesta era casi la mejor posible, con un { $risk } %.
poorGuess = Un error. Había que adivinar, pero esta jugada arriesgaba un { $risk } % y otra solo un { $best } %.
needlessGuess = Un error. Esta jugada arriesgaba un { $risk } % cuando había otra casilla segura.
sureMine = Un error. Los números abiertos mostraban que esta jugada pisaría una mina.
unknown = La posición era demasiado grande para juzgarla. El riesgo rondaba el { $risk } %.
noGuesses = Ninguna jugada corrió riesgos.
guesses =
    { $count ->
        [one] 1 jugada corrió
       *[other] { $count } jugadas corrieron
    } un riesgo, { $needless } sin necesidad. Elige una para ver las probabilidades previas.
verdicts =
    .safe = Segura
    .forced_guess = Apuesta obligada
    .poor_guess = Mala apuesta
    .needless_guess = Apuesta innecesaria
    .unknown = Estimada
