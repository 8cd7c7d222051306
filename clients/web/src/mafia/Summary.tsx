import type { Room, Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import type { GameCard } from "../app/games";
import { dictionary, useText } from "../i18n";
import { seated } from "../room/members";
import { themeOf } from "./game";
import { RoleCards, suggestedDeal } from "./roles";

const text = dictionary({ title: "Roles in this match" }, { title: "이번 판의 직업" });

export default function Summary({ room, card }: { room: Room; card: GameCard }): ReactElement {
  const { preset, roles } = room.settings as Schemas["MafiaSettings"];
  const deal = roles ?? suggestedDeal(card, preset, seated(room).length);
  return (
    <section className="card stack">
      <h2>{useText(text).title}</h2>
      <RoleCards card={card} theme={themeOf(room.settings)} deal={deal} />
    </section>
  );
}
