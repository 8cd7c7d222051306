"""Plays both games through a client that openapi-python-client made, with no untyped JSON."""

import sys
import time
from collections.abc import Iterator
from itertools import count
from typing import TypeVar
from uuid import uuid4

from madang import AuthenticatedClient, Client
from madang import models as m
from madang.api.accounts import sign_in_as_guest
from madang.api.play import get_snapshot, send_command
from madang.api.results import get_replay
from madang.api.rooms import create_room, set_bots, start_match

T = TypeVar("T")
PATIENCE_SECONDS = 180


def expect(kind: type[T], answer: object) -> T:
    assert isinstance(answer, kind), f"expected a {kind.__name__}, and got {answer}"
    return answer


def polls() -> Iterator[None]:
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up_at:
        yield
        time.sleep(0.1)
    raise TimeoutError


def new_id() -> str:
    return uuid4().hex


def play_mafia(client: AuthenticatedClient) -> None:
    seconds = m.MafiaSettingsSecondsType0(
        reveal=1, night=1, dawn=1, discussion=1, vote=1, trial=1, verdict=1
    )
    rules = m.MafiaRules(turn_cap=2, minigames=False)
    settings = m.MafiaSettings(preset=m.MafiaPreset.OCTOPUS, seconds=seconds, rules=rules)
    new_room = m.NewRoom(name="Python", game="mafia", settings=settings)
    room = expect(m.Room, create_room.sync(client=client, body=new_room))
    expect(m.MafiaSettings, room.effective_settings)
    expect(m.Room, set_bots.sync(room.id, client=client, body=m.BotCount(count=4)))
    hello = m.ChatCommand(id=new_id(), channel="table", text="안녕")
    expect(m.Accepted, send_command.sync(room.id, client=client, body=hello))
    match_id = expect(m.StartedMatch, start_match.sync(room.id, client=client)).match_id

    accepted = 0
    for _ in polls():
        snapshot = expect(m.Snapshot, get_snapshot.sync(room.id, client=client))
        view = expect(m.MafiaView, snapshot.view)
        if view.result is not None:
            break
        you, phase = expect(m.MafiaYou, view.you), view.phase.id
        moves: list[m.MafiaCommandSelect | m.MafiaCommandVerdict | m.MafiaCommandConfirm] = []
        if m.MafiaAction.SELECT in you.actions and you.targets:
            moves.append(m.MafiaCommandSelect(id=new_id(), phase=phase, target=you.targets[0]))
        if m.MafiaAction.VERDICT in you.actions:
            moves.append(m.MafiaCommandVerdict(id=new_id(), phase=phase, guilty=True))
        if m.MafiaAction.CONFIRM in you.actions:
            moves.append(m.MafiaCommandConfirm(id=new_id(), phase=phase))
        for move in moves:
            answer = send_command.sync(room.id, client=client, body=move)
            accepted += isinstance(answer, m.Accepted)
            # A phase of one second can end, and the match with it, while a move is on its way.
            if isinstance(answer, m.Problem):
                assert answer.code in ("stale_phase", "no_match"), answer

    assert accepted > 0
    assert any(isinstance(event, m.MafiaEventPhaseBegan) for event in snapshot.log)
    replay = expect(m.Replay, get_replay.sync(match_id, client=client))
    events = [step.event for step in replay.steps]
    [dealt] = [event for event in events if isinstance(event, m.MafiaEventDealt)]
    assert {player.player_id: player.role for player in view.players} == {
        player: dealt.roles[player] for player in dealt.roles.additional_keys
    }
    frame = m.ServerFrameSnapshot.from_dict({"type": "snapshot", **snapshot.to_dict()})
    assert frame.view == view


def play_minesweeper(client: AuthenticatedClient) -> None:
    settings = m.MinesSettings(preset=m.MinesPreset.BEGINNER)
    new_room = m.NewRoom(name="Python", game="mines", settings=settings)
    room = expect(m.Room, create_room.sync(client=client, body=new_room))
    assert room.settings == settings
    match_id = expect(m.StartedMatch, start_match.sync(room.id, client=client)).match_id

    for cell in count():
        move = m.MinesCommandOpen(id=new_id(), x=cell % 9, y=cell // 9)
        answer = expect(m.Accepted, send_command.sync(room.id, client=client, body=move))
        result = expect(m.MinesView, answer.view).result
        if result is not None:
            break

    expect(m.MinesSoloResult, result)
    replay = expect(m.Replay, get_replay.sync(match_id, client=client))
    assert any(isinstance(step.event, m.MinesEventMinesLaid) for step in replay.steps)


def main(url: str) -> None:
    signed_in = sign_in_as_guest.sync(client=Client(url), body=m.GuestSignIn(nickname="Python"))
    client = AuthenticatedClient(url, expect(m.Session, signed_in).access_token)
    tests = [play_mafia, play_minesweeper]
    for test in tests:
        test(client)
    print(f"test result: python. {len(tests)} passed; 0 failed")


if __name__ == "__main__":
    main(sys.argv[1])
