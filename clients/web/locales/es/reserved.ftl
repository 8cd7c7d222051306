# Model-translated from English. No native speaker has checked it.
yours = Reservadas para ti
badge = Reservada
startsAt = Empieza: { $when }
due = Empieza cuando estén todos
expected = Por llegar
deleted = Jugador eliminado
waitingUntil = Empieza cuando estén todos, no antes de: { $when }.
waitingFor = Esperando a { $names }.
waitingForPlayers = Empieza en cuanto haya suficientes jugadores.
waitForOrganiser = Esta sala no tiene anfitrión. La organización iniciará la partida.
nextByOrganiser = La organización iniciará la próxima partida.
aborted = La organización detuvo la última partida, así que nadie ganó ni perdió.
onlyWatch = Los asientos están reservados para otras personas. Puedes mirar.
errors =
    .seat_reserved = Estos asientos están reservados para otras personas. Aún puedes mirar.
