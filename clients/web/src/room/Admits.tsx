import type { Room } from "@madang/sdk";
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Choice } from "../ui";

type Admits = Room["admits"];

const KINDS: Admits[] = ["anyone", "registered", "verified"];

export function AdmitsChoice(props: {
  value: Admits;
  onChange(value: Admits): void;
}): ReactElement {
  const t = useText("moderation");
  const options = KINDS.map((value) => ({ value, label: t.admits[value] }));
  return <Choice label={t.whoMayEnter} options={options} {...props} />;
}

export function AdmitsBadge({ room }: { room: Room }): ReactElement | null {
  const t = useText("moderation");
  return room.admits === "anyone" ? null : <span className="badge">{t.admits[room.admits]}</span>;
}
