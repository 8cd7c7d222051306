# Model-translated from English. No native speaker has checked it.
close = Cerrar
save = Guardar
retry = Reintentar
loading = Cargando…
more = Ver más
you = Tú
bot = Bot
toLobby = Volver al inicio
fewer = { $what }: menos
greater = { $what }: más
cancel = Cancelar
