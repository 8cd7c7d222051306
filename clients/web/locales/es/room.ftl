# Model-translated from English. No native speaker has checked it.
leave = Salir
leaveTitle = ¿Dejar la partida?
leaveWarning = Quedarás fuera, y no podrás volver hasta que termine.
reconnecting = Se ha perdido la conexión. Reconectando…
replaced = Esta sala está abierta en otras pestañas
players = Jugadores
host = Anfitrión
cameraOff = Cámara apagada
emptySeat = Plaza libre
watching = Mirando:
takeSeat = Sentarse
justWatch = Solo mirar
manage = Gestionar a { $name }
kick = Sacar de la sala
makeHost = Hacer anfitrión
bots = Bots
settings = Ajustes de la sala
start = Empezar
lastResult = Último resultado
needMore =
    { $count ->
        [one] Falta { $count } para empezar.
       *[other] Faltan { $count } para empezar.
    } Invita a amigos o añade bots.
ready = Todo listo. ¡Empieza cuando estén todos!
waitForHost = Esperando a que el anfitrión empiece.
name = Nombre de la sala
game = Juego
capacity = Plazas
private = Solo con invitación
usePassword = Pedir contraseña
keepPassword = Déjala vacía para conservar la actual
chat = Chat
show = Mostrar
everything = Todo
gameLog = Registro
send = Enviar
someone = Alguien
quiet = Aún no hay nada. ¡Saluda!
cannotChat = Ahora no puedes escribir
channel = Canal
sayTo = Decir a: { $channel }
menu = Más
