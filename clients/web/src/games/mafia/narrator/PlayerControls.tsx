import type { Command } from "@madang/sdk";
import type { ReactElement } from "react";
import { type ServerText, useText, useTranslate } from "../../../i18n";
import { listNames } from "../../../lib/names";
import { Button, confirm, Dialog, type IconName } from "../../../ui";
import { type Controls, useMafia } from "../context";
import { isTurnToSpeak, REMOVING_FOUL } from "../sport/aiming";

interface Control {
  command: Command;
  icon: IconName;
  label: string;
  /** For what can end the match, or can't be taken back. */
  warning?: string;
}

/** All that the narrator knows of one player, and can do to them. */
export function PlayerControls(props: { secrets: Controls["players"][number] }): ReactElement {
  const { player_id, team, abilities, marks, linked_to, muted, open_to } = props.secrets;
  const t = useText("mafia-narrator");
  const { teams } = useText("mafia");
  const translate = useTranslate();
  const { view, aiming, playerOf, roleOf, act } = useMafia();
  const { nickname = "", role = null, fouls = 0 } = playerOf(player_id) ?? {};
  const names = (ids: (string | null)[]) =>
    listNames(ids.filter(Boolean).map((id) => playerOf(id)?.nickname));
  const hasFloor = view.speaker === player_id && !isTurnToSpeak(view.phase.kind);
  const all: Control[] = [
    {
      command: { type: "give_floor", player_id: hasFloor ? null : player_id },
      icon: "microphone",
      label: hasFloor ? t.openFloor : t.giveFloor,
    },
    {
      command: { type: "mute", player_id, muted: !muted },
      icon: "microphoneOff",
      label: muted ? t.unmute : t.mute,
    },
    {
      command: { type: "foul", player_id },
      icon: "warning",
      label: t.foul,
      warning: fouls + 1 >= REMOVING_FOUL ? t.warnings.foul : undefined,
    },
    {
      command: { type: "kill", player_id },
      icon: "ghost",
      label: t.kill,
      warning: t.warnings.kill,
    },
    { command: { type: "revive", player_id }, icon: "heart", label: t.revive },
    {
      command: { type: "hand_over", player_id },
      icon: "book",
      label: t.handOver,
      warning: t.warnings.hand_over,
    },
  ];

  async function run({ command, label, warning }: Control) {
    aiming.clear();
    if (!warning || (await confirm({ title: nickname, warning, yes: label }))) act(command);
  }

  return (
    <Dialog title={nickname} onClose={aiming.clear}>
      <div className="stack">
        {role && (
          <p>
            <span className={`badge team-${team}`}>
              {roleOf(role).name} · {teams[team]}
            </span>{" "}
            {roleOf(role).description}
          </p>
        )}
        {abilities
          .filter((it) => it.selection)
          .map(({ id, name, selection, second }) => (
            <p key={id}>
              <b>{translate(name as ServerText)}</b> → {names([selection, second])}
            </p>
          ))}
        {marks.length > 0 && <p>{t.marks({ list: marks.join(", ") })}</p>}
        {linked_to.length > 0 && <p>{t.linked({ names: names(linked_to) })}</p>}
        <div className="row wrap">
          {all
            .filter(({ command }) => open_to.some((action) => action === command.type))
            .map((control) => (
              <Button
                key={control.command.type}
                icon={control.icon}
                tone={control.warning ? "danger" : "plain"}
                onClick={() => void run(control)}
              >
                {control.label}
              </Button>
            ))}
        </div>
      </div>
    </Dialog>
  );
}
