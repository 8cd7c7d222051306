# Model-translated. A language may be as incomplete as this one: the rest is in English.
pitch = Des jeux entre amis, dans le navigateur. Rien à installer.
nickname = Pseudo
enter = On joue !
