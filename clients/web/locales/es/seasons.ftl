# Model-translated from English. No native speaker has checked it.
seasons = Temporadas
allSeasons = Todas las temporadas
none = Este servidor aún no ha tenido ninguna temporada.
status =
    .upcoming = Próximamente
    .running = En curso
    .closing = Últimas partidas
    .ended = Definitiva
span = Del { $from } al { $to }
closing = La temporada ha terminado. La clasificación será definitiva cuando acaben las partidas que empezaron en ella.
standings = Clasificación
nobody = Ninguna partida ha contado en esta temporada.
howItCounts = Cómo se cuenta
byRating = Todos empiezan con una puntuación de 1500. Ganar a jugadores más fuertes suma más.
byPoints = Puntos: { $win } por ganar, { $loss } por perder, { $leave } por irse.
dailyMatches = En las salas de los jugadores, { $count ->
        [one] cuenta tu primera partida de cada día
       *[other] cuentan tus primeras { $count } partidas de cada día
    }. El día empieza a medianoche UTC.
rooms =
    .reserved = Solo cuentan las partidas en las mesas de la liga.
    .public = Cuentan las partidas que cualquiera puede consultar y las de las mesas de la liga.
    .all = Cuentan las partidas de cualquier sala, también las de solo con invitación.
ownSettings = La sala debe tener los ajustes de la temporada.
usualSettings = La sala debe seguir las reglas habituales.
noBots = Una partida con un bot no cuenta.
trophyRule = Los tres primeros puestos reciben un trofeo, con al menos una victoria.
makeRoom = Crear una sala para esta temporada
download = Descargar como CSV
countsFor = Cuenta para { $season }
stillCountsFor = Aun así, cuenta para { $season }
value =
    .points = { $value ->
        [one] 1 punto
       *[other] { $value } puntos
    }
    .rating = Puntuación de { $value }
nowAt = { $season }: n.º { $rank }
trophies =
    .season-first = Campeón
    .season-second = Subcampeón
    .season-third = Tercer puesto
errors =
    .season_not_found = No existe esa temporada. Puede que se haya eliminado.
    .season_time_passed = Ese momento ya pasó, así que no se puede cambiar.
    .season_not_started = Esta temporada aún no ha empezado.
