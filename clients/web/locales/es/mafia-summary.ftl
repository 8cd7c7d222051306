# Model-translated from English. No native speaker has checked it.
title = Roles de esta partida
needCameras =
    { $count ->
        [one] Las misiones ocultas están pensadas para cámaras, y aquí hay { $count } persona sin ella.
       *[other] Las misiones ocultas están pensadas para cámaras, y aquí hay { $count } personas sin ella.
    } Un mafioso sin cámara las cumple sin que se vea.
missionsOff = Desactivar las misiones
rulesOf = Tiempos y reglas: { $style }
lasts = { $phase } { $seconds } s
missions = Misiones ocultas
missionDays = Una misión oculta el { $percent } % de los días
dayLimit = Un último día
lastDay = La mafia gana tras el día { $day }
off = Desactivado: { $rule }
changed = Cambiado
