import type { ReactElement } from "react";
import { useText } from "../../../i18n";
import { Select, Switch } from "../../../ui";
import { entries } from "../settings";
import {
  type Ability,
  type Definition,
  type Effect,
  isChoice,
  type Passive,
  type Win,
} from "../vocabulary";
import { useEditing } from "./context";
import {
  CardFields,
  type Edited,
  List,
  Options,
  optionsOf,
  TagField,
  TagsField,
  WordsField,
} from "./controls";
import { freeId, reworded } from "./draft";
import {
  effectOptions,
  fitRole,
  isDeath,
  limitOptions,
  MOST,
  passiveOptions,
  suitEffects,
  targetOptions,
  winOptions,
} from "./options";

/** The id under which the library's mafia share their attack. */
const MAFIA_KILL = "kill";

export function RoleForm(props: Edited<Definition> & { path: string }): ReactElement {
  const t = useText("mafia-editor");
  const { language } = useEditing();
  const { value: role, path } = props;
  const { abilities = [], passives = [], win } = role;
  const change = (part: Partial<Definition>) => props.onChange(fitRole({ ...role, ...part }));
  const newAbility = (): Ability => ({
    id: freeId("ability", abilities),
    name: reworded({}, language, t.newAbility),
    trigger: "night",
    effects: [{ type: "protect" }],
  });
  return (
    <>
      <div className="fields">
        <CardFields value={role} onChange={change} />
        <Select
          label={t.fields.team}
          value={role.team}
          options={optionsOf(t.team)}
          onChange={(team) => change({ team: team as Definition["team"] })}
        />
        <TagsField value={role.tags} onChange={(tags) => change({ tags })} />
        <Select
          label={t.fields.win}
          value={win?.type ?? ""}
          options={[{ value: "", label: t.usualWin }, ...optionsOf(t.win)]}
          onChange={(type) => change({ win: type ? ({ type } as Win) : undefined })}
        />
        {win && (
          <Options
            options={winOptions(win, role)}
            value={win}
            onChange={(it) => change({ win: it })}
          />
        )}
      </div>
      <List
        kind="abilities"
        path={path}
        value={abilities}
        make={newAbility}
        onChange={(it) => change({ abilities: it })}
      >
        {(ability) => <AbilityForm {...ability} role={role} />}
      </List>
      <List
        kind="passives"
        path={path}
        value={passives}
        make={(): Passive => ({ type: "immune", to: "attack", times: 1 })}
        onChange={(it) => change({ passives: it })}
      >
        {({ value, onChange }) => (
          <div className="fields">
            <Select
              label={t.fields.type}
              value={value.type}
              options={optionsOf(t.passive, ["watched"])}
              onChange={(type) => onChange({ type } as Passive)}
            />
            <Options options={passiveOptions(value)} value={value} onChange={onChange} />
          </div>
        )}
      </List>
    </>
  );
}

function AbilityForm(props: Edited<Ability> & { role: Definition; path: string }) {
  const t = useText("mafia-editor");
  const { causes: causeNames } = useText("mafia-rules");
  const { value: ability, role, path } = props;
  const { targets = {}, limits = {}, causes = [], effects } = ability;
  const change = (part: Partial<Ability>) => props.onChange({ ...ability, ...part });
  const aims = targetOptions(ability, role);
  const isMain = ({ key }: { key: string }) => ["who", "count", "mark", "allow_self"].includes(key);
  const aim = { value: targets, onChange: (it: typeof targets) => change({ targets: it }) };

  function setLimits(changed: typeof limits) {
    const joinsKill =
      changed.shared &&
      !limits.shared &&
      effects.some((it) => it.type === "kill") &&
      role.abilities?.every((it) => it.id !== MAFIA_KILL);
    change({ limits: changed, id: joinsKill ? MAFIA_KILL : ability.id });
  }

  return (
    <div className="stack">
      <div className="fields">
        <Select
          label={t.fields.trigger}
          value={ability.trigger}
          options={optionsOf(t.trigger)}
          onChange={(trigger) => change({ trigger: trigger as Ability["trigger"] })}
        />
        {(isChoice(ability) || ability.name) && (
          <WordsField
            label={t.fields.name}
            most={MOST.nameChars}
            value={ability.name}
            onChange={(name) => change({ name })}
          />
        )}
        <Options options={aims.filter(isMain)} {...aim} />
      </div>
      {isDeath(ability) && (
        <fieldset className="fields">
          <legend>{t.fields.causes}</legend>
          {entries(causeNames).map(([cause, label]) => (
            <Switch
              key={cause}
              label={label}
              value={causes.includes(cause)}
              onChange={(on) =>
                change({ causes: on ? [...causes, cause] : causes.filter((it) => it !== cause) })
              }
            />
          ))}
        </fieldset>
      )}
      <List
        kind="effects"
        path={path}
        value={effects}
        make={(): Effect => ({ type: "inspect", what: "mafia" })}
        onChange={(it) => props.onChange(suitEffects({ ...ability, effects: it }))}
      >
        {({ value, onChange }) => (
          <div className="fields">
            <Select
              label={t.fields.type}
              value={value.type}
              options={optionsOf(t.effect)}
              onChange={(type) => onChange({ type } as Effect)}
            />
            <Options options={effectOptions(value)} value={value} onChange={onChange} />
          </div>
        )}
      </List>
      <details>
        <summary>{t.more}</summary>
        <div className="fields">
          <Options options={aims.filter((it) => !isMain(it))} {...aim} />
          <Options options={limitOptions(ability, role)} value={limits} onChange={setLimits} />
          {limits.shared && (
            <TagField label={t.fields.id} value={ability.id} onChange={(id) => change({ id })} />
          )}
        </div>
      </details>
    </div>
  );
}
