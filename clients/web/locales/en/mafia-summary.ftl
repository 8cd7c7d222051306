title = Roles in this match
needCameras =
    { $count ->
        [one] Hidden missions are made for cameras, and { $count } here has none on.
       *[other] Hidden missions are made for cameras, and { $count } here have none on.
    } A mafia without one does them unseen.
missionsOff = Turn missions off
rulesOf = Times and rules: { $style }
lasts = { $phase } { $seconds } s
missions = Hidden missions
missionDays = A hidden mission on { $percent }% of days
dayLimit = A last day
lastDay = The mafia win after day { $day }
off = Off: { $rule }
changed = Changed
