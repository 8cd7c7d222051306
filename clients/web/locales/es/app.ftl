# Model-translated from English. No native speaker has checked it.
menu = Menú principal
account = { $name }: tu cuenta
lost = Aquí no hay nada
broken = No se pudo mostrar esta pantalla
brokenHint = Puede que se haya cortado la conexión o que el sitio se haya actualizado. Tu partida está a salvo.
reload = Recargar
play = Jugar
ranks = Ranking
profile = Perfil
links = Sobre este sitio
