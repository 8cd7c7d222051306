# Model-translated from English. No native speaker has checked it.
console = Consola
menu = Menú
toGames = Jugar
sections =
    .stats = Resumen
    .reports = Denuncias
    .players = Jugadores
    .sanctions = Sanciones
    .rooms = Salas
    .matches = Partidas
    .seasons = Temporadas
    .webhooks = Webhooks
    .keys = Claves
    .staff = Equipo
    .audit = Auditoría
noPage = Aquí no hay nada
noPageHint = Esa página no existe, o no tienes permiso para verla.

## Coming in

staffSignIn = Entra en la consola
otherWayIn = ¿No tienes contraseña? Entra en { $link } y vuelve.
playersPage = la página de los jugadores
notStaff = { $name } no es del equipo
notStaffHint = Un administrador puede darte permisos. Para crear el primer administrador, ejecuta esto en el servidor:
guestStaff = Eres un invitado. Crea antes una cuenta, o perderás los permisos con los datos de este navegador.
checkAgain = Volver a comprobar

## On many pages

pageNumber = Página { $number }
previousPage = Página anterior
nextPage = Página siguiente
actions = Acciones
working = Un momento…
create = Crear
edit = Editar
delete = Eliminar
deleteQuestion = ¿Eliminar { $name }?
deleted = Eliminado.
done = Hecho
copy = Copiar
copied = Copiado
shownOnce = Copia este secreto ahora. No se vuelve a mostrar.
everything = Todo
pickOne = Marca al menos uno.
name = Nombre
id = ID
status = Estado
when = Cuándo
by = Por
from = Desde
until = Hasta
created = Creación
player = Jugador
room = Sala
match = Partida
game = Juego
settings = Ajustes
metadata = Metadatos
private = Solo con invitación
reserved = Creada por el sitio
keptUntil = Se guarda hasta
deletedPlayer = (eliminado)
byKey = Clave: { $name }
commandLine = Línea de comandos

## Overview

span = Periodo
spans =
    .hour = Hora
    .day = Día
    .week = Semana
    .month = Mes
health = Estado del servidor
notPlayable = Ningún nodo de juego acepta jugadores. Ejecuta madang doctor en el servidor.
figures =
    .open_reports = Denuncias abiertas
    .players = Personas en salas
    .accounts = Cuentas, con invitados
    .new_players = Jugadores nuevos
    .reports = Denuncias recibidas
    .rooms = Salas abiertas
    .running_matches = Partidas en curso
    .finished_matches = Partidas terminadas
    .down_minutes = Minutos sin servicio
    .database_ms = Respuesta de la base de datos (ms)
    .waiting_results = Resultados por clasificar
    .waiting_deliveries = Envíos de webhooks pendientes
highest = Máximo: { $value }
total = En total: { $value }
notMeasured = sin medir
chartsNote = Cada tramo dura { $step }, y una línea muestra su valor más alto. Madang { $version }.

## Reports

report = Denuncia
reportStatus =
    .open = Abierta
    .resolved = Resuelta
reasons =
    .abuse = Acoso
    .cheating = Trampas
    .spam = Spam
    .other = Otro
noOpenReports = No hay denuncias pendientes.
noReports = No hay denuncias.
lastLine = Su último mensaje
reporter = Denunciante
reporterSays = El denunciante dice
reportsOf = Todas las denuncias contra { $name }
evidence = Pruebas
heldBack = La partida sigue en curso. Si hay mensajes de un canal secreto, aparecerán cuando termine.
noChat = No hay chat.
anonymous = Anónimo
outcome = Resolución
outcomeHint = Solo la ve el equipo.
resolvedBy = Resuelta por
resolve = Resolver
changeOutcome = Cambiar la resolución
dismiss = Desestimar
dismissed = Desestimada
resolved = Denuncia resuelta: { $outcome }

## Sanctions

sanctionStatus =
    .active = En vigor
    .ended = Terminadas
    .all = Todas
sanction =
    .mute = Quitar la palabra
    .ban = Vetar
sanctionTitle =
    .mute = Quitar la palabra a { $name }
    .ban = Vetar a { $name }
sanctioned =
    .mute = Sin la palabra
    .ban = Vetado
sanctionEffect =
    .mute = Su chat y su sonido se cortan al instante. Aún puede jugar y votar.
    .ban = Sale de su sala y de su partida, y no puede volver a entrar.
howLong = Duración
forGood = Para siempre
reason = Motivo
reasonHint = El jugador lo ve.
noSanctions = No hay sanciones.
lift = Levantar
liftQuestion = ¿Levantar esta sanción de { $name }?
liftWarning = Termina al instante. Si tiene otras, siguen en vigor.
lifted = Sanción levantada.

## Players

search = Buscar
searchHint = Apodo, usuario o ID
noPlayers = No se ha encontrado a nadie.
account = Cuenta
accountKinds =
    .guest = Invitado
    .registered = Registrado
    .verified = Verificado
knownAs = Usuario o ID
username = Usuario
externalId = ID en tu sitio
joined = Alta
place = Ahora
places =
    .waiting = En una sala
    .playing = En una partida
    .watching = Mirando

## Rooms

roomStatus =
    .waiting = En espera
    .playing = Jugando
noRooms = No hay salas abiertas.
seats = Plazas
host = Anfitrión
noSecrets = Los roles y los canales secretos quedan ocultos hasta el final de la partida, también para el equipo.
abort = Interrumpir la partida
abortQuestion = ¿Interrumpir la partida de { $name }?
abortWarning = Nadie gana ni pierde, y todos siguen en la sala.
aborted = La partida se ha interrumpido.
abortPending = La partida terminará en cuanto responda un nodo de juego.
closeRoom = Cerrar la sala
closeQuestion = ¿Cerrar { $name }?
closeWarning = Todos salen de la sala, y se interrumpe la partida en curso.
roomClosed = La sala se ha cerrado.

## Matches

matchStatus =
    .rated = Puntúa
    .unrated = No puntúa
    .abandoned = Abandonada
    .struck = Anulada
noMatches = No hay partidas terminadas.
ended = Final
length = Duración
replay = Repetición
watch = Ver
role = Rol
result = Resultado
won = Ganó
leftEarly = Se fue antes
rating = Puntuación
chat = Chat
ownMatch = Jugaste en esta partida, así que solo puede anularla otro miembro del equipo.
strike =
    .label = Anular
    .question = ¿Anular esta partida?
    .warning = No contará para ninguna puntuación, temporada ni trofeo. Se recalculan las clasificaciones, lo que puede tardar minutos. Puedes deshacerlo.
    .done = La partida se ha anulado.
unstrike =
    .label = Que cuente
    .question = ¿Hacer que esta partida vuelva a contar?
    .warning = Se recalculan las clasificaciones con ella, lo que puede tardar minutos.
    .done = La partida vuelve a contar.

## Seasons

newSeason = Nueva temporada
noSeasons = Aún no hay temporadas.
starts = Empieza
startsHint = En tu zona horaria. Si ya ha pasado, también cuentan las partidas desde entonces.
ends = Termina
settingsThatCount = Ajustes que cuentan
anyRated = Todos los que puntúan
ownSettings = Los de la liga
settingsJson = Los ajustes, en JSON
settingsHint = Prepara una sala como la quieras, y copia los Ajustes de su página en esta consola.
notJson = Los ajustes no son JSON.
scoring = Cómputo
scorings =
    .rating = Puntuación
    .points = Puntos
pointsFor =
    .win = Victoria
    .loss = Derrota
    .leave = Abandono
roomsThatCount = Salas que cuentan
seasonRooms =
    .public = Las públicas y las del sitio
    .all = Cualquier sala
    .reserved = Solo las del sitio
points = Puntos
played = Partidas
wins = Victorias
endNow = Terminar ahora
endQuestion = ¿Terminar { $name } ahora?
endWarning = Las partidas ya empezadas aún cuentan. Después la clasificación es definitiva, y no se puede reabrir.
seasonEnded = La temporada ha terminado.
deleteSeasonWarning = Su clasificación y sus trofeos desaparecen para siempre. Las partidas se conservan.

## Webhooks

newWebhook = Nuevo webhook
noWebhooks = Aún no hay webhooks. Un webhook avisa a tu sitio o a un canal de Discord de lo que pasa aquí.
address = Dirección
events = Eventos
event = Evento
format = Formato
formats =
    .json = JSON
    .discord = Discord
reservedOnly = Solo las salas creadas por el sitio
deleteWebhookWarning = Se descartan los envíos pendientes.
deliveries = Envíos
noDeliveries = Aún no se ha enviado nada.
deliveryStatus =
    .pending = Pendiente
    .delivered = Entregado
    .failed = Fallido
attempts = Intentos
nextAttempt = Próximo intento

## Keys and staff

newKey = Nueva clave
noKeys = Aún no hay claves. Con una, el backend de tu sitio puede usar la API del servidor.
keyNameHint = Para qué sirve. Aparece en la auditoría.
scopes = Permisos
scopeHints =
    .sessions = Entrar como cualquier usuario de tu sitio
    .players = Buscar jugadores
    .rooms = Ver, crear y cerrar cualquier sala
    .matches = Leer las partidas terminadas
    .seasons = Gestionar las temporadas
    .webhooks = Gestionar los webhooks
    .keys = Crear y revocar claves
    .audit = Leer la auditoría
    .reports = Leer y resolver denuncias
    .sanctions = Quitar la palabra y vetar
    .staff = Dar y quitar permisos
    .stats = Ver los gráficos
    .strikes = Anular partidas
revoke = Revocar
revokeQuestion = ¿Revocar { $name }?
revokeWarning = Todo lo que use esta clave deja de funcionar al instante.
revoked = Clave revocada.
addStaff = Añadir al equipo
giveRights = Dar permisos
rights = Permisos
rightsOf = Permisos de { $name }
replacesRights = Sustituyen a los permisos que ya tenga.
playerId = ID del jugador
playerIdHint = Lo ve en /console. O búscalo en Jugadores.
appointed = Se han guardado los permisos de { $name }.
remove = Quitar
removeQuestion = ¿Quitar a { $name } del equipo?
removeWarning = Pierde todos los permisos al instante. Las claves que creó siguen funcionando.
removed = Ya no es del equipo.

## The audit log

noEntries = Aún no se ha cambiado nada.
act = Qué
target = Objeto
details = Detalles
acts =
    .key-created = Clave creada
    .key-revoked = Clave revocada
    .signing_key-rotated = Clave de firma sustituida
    .player-created = Jugador creado
    .player-banned = Jugador vetado
    .player-unbanned = Veto levantado
    .player-muted = Palabra retirada
    .player-unmuted = Palabra devuelta
    .player-deleted = Jugador eliminado
    .player-password_reset = Contraseña restablecida
    .report-resolved = Denuncia resuelta
    .staff-appointed = Permisos dados
    .staff-dismissed = Permisos retirados
    .room-created = Sala creada
    .room-changed = Sala modificada
    .room-closed = Sala cerrada
    .match-started = Partida iniciada
    .match-aborted = Partida interrumpida
    .match-abandoned = Partida abandonada
    .match-struck = Partida anulada
    .match-unstruck = Anulación deshecha
    .season-created = Temporada creada
    .season-changed = Temporada modificada
    .season-ended = Temporada terminada
    .season-deleted = Temporada eliminada
    .webhook-created = Webhook creado
    .webhook-deleted = Webhook eliminado

errors =
    .missing_scope = No tienes permiso para hacer eso.
    .key_required = Ya no eres del equipo.
    .own_case = Esto te afecta a ti, así que déjalo a otro miembro del equipo.
    .outranked = Ese jugador es del equipo, y tiene un permiso que tú no tienes.
    .limit_reached = El servidor ya no admite más. Elimina uno antes.
    .address_refused = El servidor no envía a esa dirección.
    .rebuild_in_progress = Las clasificaciones se están recalculando por otro cambio. Inténtalo después.
    .report_not_found = No existe esa denuncia. Puede que haya caducado.
    .sanction_not_found = No existe esa sanción.
    .staff_not_found = Ese jugador no es del equipo.
    .key_not_found = Esa clave ya está revocada.
    .webhook_not_found = Ese webhook ya no existe.
