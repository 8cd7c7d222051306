import type { Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { seated } from "../../room/members";
import type { GameCard } from "../../shell/game";
import { Button, toastError, useAction } from "../../ui";
import { Hand } from "./Hand";
import { useDealing } from "./packs";
import { RoleCards } from "./roles";
import { RuleList } from "./RuleList";
import { dealtIn, type Settings } from "./settings";
import { themeOf } from "./themes";

export default function Summary({ room, card }: { room: Room; card: GameCard }): ReactElement {
  const settings = room.effective_settings as Settings;
  const dealing = useDealing(card, settings, dealtIn(room));
  const deal = settings.roles ?? dealing.suggested;
  return (
    <section className="card stack">
      <MissionWarning room={room} />
      <RuleList card={card} settings={settings} />
      <h2>{useText("mafia-summary").title}</h2>
      <RoleCards
        card={dealing.card}
        theme={themeOf(room.effective_settings)}
        deal={deal}
        written={dealing.pack?.roles}
      />
    </section>
  );
}

function MissionWarning({ room }: { room: Room }) {
  const t = useText("mafia-summary");
  const madang = useMadang();
  const action = useAction(toastError);
  const unseen = seated(room).filter((member) => !member.bot && !member.camera).length;
  if (!unseen || !(room.effective_settings as Settings).rules?.mission_chance) return null;
  const own = room.settings as Settings;
  const body = { settings: { ...own, rules: { ...own.rules, mission_chance: 0 } } };
  return (
    <div className="row wrap mission-warning">
      <Hand gesture="victory" />
      <p>{t.needCameras({ count: unseen })}</p>
      {room.host_id === madang.player?.id && (
        <Button
          size="small"
          onClick={() =>
            action.run(() => madang.patch("/rooms/{id}", { path: { id: room.id }, body }))
          }
        >
          {t.missionsOff}
        </Button>
      )}
    </div>
  );
}
