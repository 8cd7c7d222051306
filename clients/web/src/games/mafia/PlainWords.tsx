import type { ReactElement } from "react";
import { type ServerText, useLanguage, useText, useTranslate } from "../../i18n";
import { describeRole } from "./describe";
import type { Definition } from "./vocabulary";

interface Props {
  role: Definition;
  roleName(id: string): string;
}

/** What a role really does, whatever its author wrote on its card. */
export function PlainWords({ role, roleName }: Props): ReactElement {
  const translate = useTranslate();
  const t = useText("mafia-rules");
  const wording = { t, teams: useText("mafia").teams, language: useLanguage(), roleName };
  return (
    <ul className="plain-words">
      {describeRole(wording, role).map(({ name, text }, index) => {
        const title = translate(name as ServerText | undefined);
        return (
          <li key={index}>
            {title && <b>{title}: </b>}
            {text}
          </li>
        );
      })}
    </ul>
  );
}
