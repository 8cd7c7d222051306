# One text of a group. The others stay as they are built in.
periods =
    .week = 이번 주 리그
