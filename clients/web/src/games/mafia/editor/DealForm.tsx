import type { ReactElement } from "react";
import { useText } from "../../../i18n";
import { Select } from "../../../ui";
import type { SuggestedDeal } from "../packs";
import { RoleSelect } from "../RoleSelect";
import { useEditing } from "./context";
import { CardFields, type Edited, List, numbersBetween } from "./controls";
import { TABLE } from "./deals";

export function DealForm(props: Edited<SuggestedDeal> & { path: string }): ReactElement {
  const t = useText("mafia-editor");
  const { card, roleOf } = useEditing();
  const { value: deal, path } = props;
  return (
    <>
      <div className="fields">
        <CardFields {...props} />
        <Sizes {...props} />
      </div>
      <p className="soft">{t.dealHint}</p>
      <List
        kind="cards"
        path={path}
        value={deal.cards}
        make={(): SuggestedDeal["cards"][number] => ({ role: "citizen" })}
        onChange={(cards) => props.onChange({ ...deal, cards })}
      >
        {({ value, onChange }) => (
          <div className="fields">
            <RoleSelect
              label={t.fields.role}
              roles={card.roles}
              roleOf={roleOf}
              value={value.role}
              onChange={(role) => onChange({ ...value, role })}
            />
            <Sizes value={value} onChange={onChange} />
          </div>
        )}
      </List>
    </>
  );
}

function Sizes<T extends Pick<SuggestedDeal, "from" | "to">>({ value, onChange }: Edited<T>) {
  const t = useText("mafia-editor");
  const options = numbersBetween(TABLE.min, TABLE.max);
  return (
    <>
      <Select
        label={t.fewest}
        value={String(value.from ?? TABLE.min)}
        options={options}
        onChange={(from) => onChange({ ...value, from: Number(from) })}
      />
      <Select
        label={t.most}
        value={String(value.to ?? TABLE.max)}
        options={options}
        onChange={(to) => onChange({ ...value, to: Number(to) })}
      />
    </>
  );
}
