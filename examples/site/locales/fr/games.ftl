# Model-translated.
role-mafia-doctor =
    .name = Médecin
preset-mafia-octopus =
    .name = Pieuvre
channel-mafia-table =
    .label = Tout le monde
board-mines-expert =
    .name = Démineur : expert
trophy-mafia-save =
    .name = Sauveteur
