import type { ReactElement } from "react";
import { type ServerText, useText, useTranslate } from "../../i18n";
import type { SetupProps } from "../../shell/game";
import { Choice, Select, Stepper, Switch } from "../../ui";
import { useDealing, usePackList } from "./packs";
import { own, useRoles } from "./roles";
import { RoleSelect } from "./RoleSelect";
import { changesOf, dealProblem, defaultsOf, entries, type Rules, type Settings } from "./settings";
import { isHeld } from "./phases";
import { themeOf } from "./themes";

/** The new role takes a citizen's seat, so that the deal still adds up. */
function withOneMore(roles: Record<string, number>, role: string): Record<string, number> {
  return { ...roles, citizen: Math.max(0, (roles.citizen ?? 0) - 1), [role]: 1 };
}

interface PackChoiceProps {
  named: Settings["pack"];
  name: string | undefined;
  onChange(id: string | undefined): void;
}

function PackChoice({ named, name, onChange }: PackChoiceProps) {
  const t = useText("mafia-setup");
  const translate = useTranslate();
  const options = (usePackList().data ?? [])
    .filter((it) => it.origin !== "library")
    .map((it) => ({ value: it.id, label: translate(it.name as ServerText) }));
  // Another player's pack, or one that was sent whole, is on no list.
  const value = typeof named === "string" ? named : named ? "-" : "";
  if (value && options.every((it) => it.value !== value))
    options.push({ value, label: name ?? "…" });
  return (
    <>
      <Select
        label={t.pack}
        value={value}
        options={[{ value: "", label: t.noPack }, ...options]}
        onChange={(id) => onChange(id || undefined)}
      />
      <a href="#/game/mafia/packs">{t.writeRoles}</a>
    </>
  );
}

/** Only what the host changes is sent, so the rest goes on following the preset. */
export default function Setup(props: SetupProps): ReactElement {
  const { onChange } = props;
  const narration = useText("mafia-narrator");
  const sport = useText("mafia-sport");
  const t = useText("mafia-setup");
  const translate = useTranslate();
  const settings = props.settings as Settings;
  const players = props.players - (settings.narrator ? 1 : 0);
  const { pack, card, deals, deal, suggested } = useDealing(props.card, settings, players);
  const roleOf = useRoles(card, themeOf(settings));
  const preset = card.presets.find(({ id }) => id === settings.preset);
  const defaults = defaultsOf(card, settings.preset);
  const rules = { ...defaults?.rules, ...settings.rules };
  const seconds = {
    ...defaultsOf(card, "sport")?.seconds,
    ...defaults?.seconds,
    ...settings.seconds,
  };
  // With no discussion before it, a vote is the day's meeting and follows its length.
  if (rules.first_day && !rules.discussion)
    seconds.vote = settings.seconds?.vote ?? settings.seconds?.discussion ?? seconds.vote ?? 1;
  const { roles } = settings;
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  const setRule = (rule: Rules) => change({ rules: { ...settings.rules, ...rule } });
  const setPreset = (id: string) =>
    change({
      preset: id as Settings["preset"],
      rules: changesOf(settings.rules, defaults?.rules),
      seconds: changesOf(settings.seconds, defaults?.seconds) as Settings["seconds"],
    });
  const setSeconds = (all: object) => change({ seconds: all as Settings["seconds"] });
  const ownSeconds = Object.entries(settings.seconds ?? {});
  const setNarrator = (narrator: boolean) =>
    change({
      narrator: narrator || undefined,
      // Only a narrator can end a phase that has no time limit.
      seconds: Object.fromEntries(ownSeconds.filter(([, length]) => length !== null)),
    });
  const phases = entries(t.phases).filter(([phase]) => isHeld(phase, rules));
  // Another preset's deal comes with that preset.
  const otherDeals = deals.filter(
    ({ id }) => id === settings.preset || id === deal?.id || !defaultsOf(card, id),
  );
  const isListed = ({ id }: { id: string }) =>
    id === "citizen" || own(roles ?? {}, id) !== undefined;
  const problem = translate(dealProblem(roles, players));

  return (
    <div className="stack setup">
      <Choice
        label={t.preset}
        value={settings.preset as string}
        options={card.presets.map(({ id, name }) => ({ value: id, label: translate(name) }))}
        onChange={setPreset}
      />
      <p className="soft">{translate(preset?.description)}</p>
      <Switch label={narration.setting} value={settings.narrator ?? false} onChange={setNarrator} />
      {settings.narrator && <small>{narration.settingHint}</small>}
      <details>
        <summary>{t.roles}</summary>
        <PackChoice
          named={settings.pack}
          name={translate(pack?.name as ServerText | undefined)}
          onChange={(id) => change({ pack: id, deal: undefined, roles: undefined })}
        />
        <Switch
          label={t.suggested}
          value={!roles}
          onChange={(on) => change({ roles: on ? undefined : (suggested as typeof roles) })}
        />
        {!roles && deal && (
          <>
            <Choice
              label={t.deal}
              value={deal.id}
              options={otherDeals.map(({ id, name }) => ({
                value: id,
                label: id === settings.preset ? t.usualDeal : translate(name as ServerText),
              }))}
              onChange={(id) =>
                change({ deal: id === settings.preset && !settings.pack ? undefined : id })
              }
            />
            <p className="soft">{translate(deal.description as ServerText | undefined)}</p>
          </>
        )}
        {roles &&
          card.roles
            .filter(isListed)
            .map(({ id }) => (
              <Stepper
                key={id}
                label={roleOf(id).name}
                value={own(roles, id) ?? 0}
                min={0}
                max={card.max_players}
                onChange={(count) => change({ roles: { ...roles, [id]: count } })}
              />
            ))}
        {roles && (
          <RoleSelect
            label={t.addRole}
            hideLabel
            roles={card.roles.filter((it) => !isListed(it))}
            roleOf={roleOf}
            first={[{ value: "", label: `+ ${t.addRole}` }]}
            value=""
            onChange={(id) => change({ roles: withOneMore(roles, id) })}
          />
        )}
        {roles && <p role="status">{problem ?? t.total({ count: players })}</p>}
      </details>
      <details>
        <summary>{t.seconds}</summary>
        {phases.map(([phase, label]) => {
          const value = seconds[phase] ?? 1;
          if (settings.seconds?.[phase] === null) return null;
          return (
            <Stepper
              key={phase}
              label={label}
              value={value}
              min={1}
              max={600}
              step={(defaults?.seconds?.[phase] ?? 10) < 10 ? 1 : 5}
              onChange={(to) => change({ seconds: { ...settings.seconds, [phase]: to } })}
            />
          );
        })}
        {phases
          .filter(([phase]) => settings.narrator && phase !== "fishing" && phase !== "shark")
          .map(([phase, label]) => (
            <Switch
              key={phase}
              label={narration.untimed({ phase: label })}
              value={settings.seconds?.[phase] === null}
              onChange={(on) =>
                setSeconds({
                  ...Object.fromEntries(ownSeconds.filter(([other]) => other !== phase)),
                  ...(on && { [phase]: null }),
                })
              }
            />
          ))}
      </details>
      <details>
        <summary>{t.rules}</summary>
        <Stepper
          label={t.missionChance}
          value={rules.mission_chance ?? 0}
          min={0}
          max={100}
          step={10}
          onChange={(mission_chance) => setRule({ mission_chance })}
        />
        <small>{t.missionHint}</small>
        {entries(t.switches).map(([rule, label]) => (
          <Switch
            key={rule}
            label={label}
            value={rules[rule] ?? false}
            onChange={(on) => setRule({ [rule]: on })}
          />
        ))}
        <Switch
          label={t.majority}
          value={rules.trial === "majority"}
          onChange={(on) => setRule({ trial: on ? "majority" : "plurality" })}
        />
        <Stepper
          label={t.turnCap}
          value={rules.turn_cap ?? 0}
          min={0}
          max={50}
          onChange={(turn) => setRule({ turn_cap: turn || null })}
        />
        <Stepper
          label={sport.drawAfter}
          value={rules.draw_after ?? 0}
          min={0}
          max={50}
          onChange={(days) => setRule({ draw_after: days || null })}
        />
      </details>
    </div>
  );
}
