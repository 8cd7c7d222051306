import type { ReactElement } from "react";
import { useLanguage, useText } from "../../i18n";
import { Select } from "../../ui";
import type { Role, RoleInfo } from "./roles";

interface Props {
  label: string;
  hideLabel?: boolean;
  roles: readonly { id: Role }[];
  roleOf(role: Role): RoleInfo;
  value: string;
  /** Choices that are no role. */
  first?: { value: string; label: string }[];
  onChange(role: Role): void;
}

/** Roles by team, and within one by name. */
export function RoleSelect({ roles, roleOf, first = [], ...select }: Props): ReactElement {
  const { teams } = useText("mafia");
  const language = useLanguage();
  const order = Object.values(teams);
  const options = roles
    .map(({ id }) => ({ value: id, label: roleOf(id).name, group: teams[roleOf(id).team] }))
    .sort(
      (a, b) =>
        order.indexOf(a.group) - order.indexOf(b.group) || a.label.localeCompare(b.label, language),
    );
  return <Select {...select} options={[...first, ...options]} />;
}
