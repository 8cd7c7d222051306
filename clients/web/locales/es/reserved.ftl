# Model-translated from English. No native speaker has checked it.
yours = Reservadas para ti
badge = Reservada
startsAt = Empieza: { $when }
due = Empieza cuando estén todos
expected = Por llegar
deleted = Jugador eliminado
waitingUntil = Empieza ({ $when }) cuando estén todos.
waitingFor = Esperando a { $names }.
waitingForPlayers = Empieza en cuanto haya suficientes jugadores.
waitForOrganiser = Esta sala no tiene anfitrión. El organizador empezará la partida.
nextByOrganiser = El organizador empezará la próxima partida.
aborted = El organizador detuvo la última partida, así que nadie ganó ni perdió.
onlyWatch = Las plazas están reservadas para otros. Puedes mirar.
errors =
    .seat_reserved = Estas plazas están reservadas para otros. Aun así puedes mirar.
