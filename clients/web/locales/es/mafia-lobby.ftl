# Model-translated from English. No native speaker has checked it.
dealMismatch = El reparto tiene { $cards } roles para { $players } jugadores.
dealMafia = El reparto necesita un mafioso, y menos mafiosos que del resto.
dealDetective = Un detective necesita dos mafiosos a los que escuchar.
name = Mafia
octopus = Mafia Pulpo
octopusTagline = Hay calamares entre los pulpos. Descúbrelos hablando, y gánales en los minijuegos.
wildcat = Mafia Gato Montés
wildcatTagline = Los gatos monteses rondan el callejón, con escuchas y señas secretas.
sport = Mafia Deportiva
sportTagline = El juego de torneo para diez. Se habla por turnos, y la mafia dispara a ciegas.
headline = Aquí alguien miente.
packs = Editor de roles
