away = Away
gone = Gone
ready = Ready
sayReady = I'm ready
notReady = Not ready
readyCount = Ready: { $ready } of { $count }.
goneCount =
    { $count ->
        [one] One player is gone, and won't be dealt in.
       *[other] { $count } players are gone, and won't be dealt in.
    }
hostGone = The host is gone.
takeOver = Take over as host
askToHost = Ask to be the host
askToHostHint = If the host doesn't answer in about half a minute, the room is yours.
claimToHost = { $name } asks to be the host. The room is theirs unless you answer soon.
claimToOthers = { $name } will be the host soon, unless the host answers.
stillHere = I'm still here
tools = Host's tools
goPrivate = Make the room private
isPrivate = Only people with the invite can come in.
spectators = Spectators
kick = Remove
kicked = Removed from this room
unkick = Let back in
nobody = Nobody.
takenOut = You were gone for too long, and were taken out of this match. You can still watch.
fieldErrors =
    .only_spaces = A password needs more than spaces.
