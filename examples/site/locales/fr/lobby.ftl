# Model-translated.
greeting = À quoi joue-t-on, { $name } ?
create = Créer un salon
