# Model-translated from English. No native speaker has checked it.
away = Ausente
gone = Se ha ido
ready = Listo
sayReady = Estoy listo
notReady = No estoy listo
readyCount = Listos: { $ready } de { $count }.
goneCount =
    { $count ->
        [one] Un jugador se ha ido, y no entrará en la partida.
       *[other] { $count } jugadores se han ido, y no entrarán en la partida.
    }
hostGone = El anfitrión se ha ido.
takeOver = Pasar a ser anfitrión
askToHost = Pedir ser anfitrión
askToHostHint = Si el anfitrión no responde en medio minuto, la sala es tuya.
claimToHost = { $name } pide ser anfitrión. La sala será suya si no respondes pronto.
claimToOthers = { $name } será pronto el anfitrión, salvo que el actual responda.
stillHere = Sigo aquí
tools = Herramientas del anfitrión
goPrivate = Hacer privada la sala
isPrivate = Solo puede entrar quien tenga la invitación.
spectators = Espectadores
kick = Sacar
kicked = Expulsados de esta sala
unkick = Dejar volver
nobody = Nadie.
takenOut = Estuviste fuera demasiado tiempo y saliste de esta partida. Puedes seguir mirando.
fieldErrors =
    .only_spaces = Una contraseña necesita algo más que espacios.
