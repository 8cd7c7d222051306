title = Roles in this match
needCameras =
    { $count ->
        [one] Hidden missions need a camera, and { $count } here has none on.
       *[other] Hidden missions need a camera, and { $count } here have none on.
    }
missionsOff = Turn missions off
