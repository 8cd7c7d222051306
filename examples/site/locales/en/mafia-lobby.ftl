# A built-in language takes changes too.
headline = Friday is Mafia night.
