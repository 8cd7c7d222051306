# Model-translated from English. No native speaker has checked it.
greeting = ¿A qué jugamos, { $name }?
withBots = Jugar ya con bots
alone = Jugar ya
quickStart = Partida rápida
quickHint = Únete a otros jugadores que están esperando
create = Crear una sala
defaultName = Sala de { $name }
rooms = Salas abiertas
search = Buscar salas
noRooms = Nadie ha abierto una sala todavía. ¡Crea una y envía el enlace a tus amigos!
noMatch = Ninguna sala se llama así.
playing = En juego
otherClient = No se puede jugar en esta página
locked = Requiere contraseña
seats = { $taken } de { $all } plazas ocupadas
