# Model-translated from English. No native speaker has checked it.
example = Un tablero de ejemplo
topicTitles =
    .goal = Objetivo
    .mouse = Ratón
    .touch = Pantalla táctil
    .keyboard = Teclado
    .battle = Batalla
    .coop = Cooperativo
    .figures = 3BV
topics =
    .goal = Abre todas las casillas sin mina. Un número cuenta las minas que lo tocan.
    .mouse = El botón izquierdo abre, y el derecho pone una bandera. Para abrir todo alrededor de un número cuyas minas ya tienen bandera, haz clic en él: con el botón izquierdo, el central o ambos.
    .touch = Toca para abrir, y mantén pulsado para poner una bandera. El modo bandera los intercambia. Arrastra un tablero grande para moverlo, y pellizca para ampliarlo.
    .keyboard = Las flechas mueven, Espacio abre, F pone una bandera y F2 empieza de nuevo. En la práctica, H da una pista y U deshace.
    .battle = Todos reciben el mismo tablero, que no exige adivinar. Una mina te congela 5 segundos. Gana quien lo despeje primero.
    .coop = Todos despejan un mismo tablero, y cada mina cuesta una de las vidas compartidas.
    .figures = El mínimo de clics que despeja un tablero sin banderas. 3BV/s es tu ritmo, y la eficiencia es el 3BV por clic.
