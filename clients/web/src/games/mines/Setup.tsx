import type { Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import type { SetupProps } from "../../shell/game";
import { Choice, Field, Switch } from "../../ui";

export type Settings = Schemas["MinesSettings"];

const SIDE = { min: 5, max: 100 };
const FIRST_CUSTOM = { width: 20, height: 14, density: "normal" } as const;
const OPENING_CELLS = 9;
const NO_GUESS_SHARE = 0.25;

const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));

export default function Setup({ settings, onChange }: SetupProps): ReactElement {
  const t = useText("mines");
  const own = settings as Settings;
  return (
    <div className="stack">
      <Choice
        label={t.mode}
        value={own.mode ?? "solo"}
        options={optionsOf(t.modes)}
        onChange={(mode) => onChange({ ...own, mode })}
      />
      <BoardForm settings={own} onChange={onChange} />
    </div>
  );
}

interface Props {
  settings: Settings;
  onChange(settings: Settings): void;
}

export function BoardForm({ settings, onChange }: Props): ReactElement {
  const t = useText("mines");
  const { mode, first_click, no_guess, preset = "beginner" } = settings;
  const change = (part: Settings) => onChange({ ...settings, ...part });
  return (
    <>
      <Choice
        label={t.size}
        value={preset ?? "beginner"}
        options={optionsOf(t.presets)}
        onChange={(to) =>
          onChange({
            mode,
            first_click,
            no_guess,
            preset: to,
            ...(to === "custom" && FIRST_CUSTOM),
          })
        }
      />
      {preset === "custom" && <CustomBoard settings={settings} onChange={change} />}
      {mode !== "battle" && (
        <Switch label={t.noGuess} value={!!no_guess} onChange={(on) => change({ no_guess: on })} />
      )}
      {mode !== "battle" && !no_guess && (
        <Choice
          label={t.firstClick}
          value={first_click ?? "safe"}
          options={optionsOf(t.firstClicks)}
          onChange={(to) => change({ first_click: to })}
        />
      )}
    </>
  );
}

/** The inputs carry the server's limits, so a running game isn't given up for a board it refuses. */
function maxMines({ width, height, mode, no_guess, first_click }: Settings): number {
  const cells = (width ?? SIDE.min) * (height ?? SIDE.min);
  if (no_guess || mode === "battle") return Math.floor(cells * NO_GUESS_SHARE);
  return cells - (first_click === "opening" ? OPENING_CELLS : 1);
}

function CustomBoard({ settings, onChange }: Props) {
  const t = useText("mines");
  const count = (name: "width" | "height" | "mines", limits: typeof SIDE) => (
    <Field
      type="number"
      inputMode="numeric"
      required
      name={name}
      label={t[name]}
      hint={`${limits.min}–${limits.max}`}
      value={settings[name] ?? ""}
      onChange={({ target }) => onChange({ [name]: target.value ? Number(target.value) : null })}
      {...limits}
    />
  );
  return (
    <>
      <div className="row">
        {count("width", SIDE)}
        {count("height", SIDE)}
      </div>
      <Choice
        label={t.density}
        value={settings.density ?? "exact"}
        options={optionsOf(t.densities)}
        onChange={(to) =>
          onChange(
            to === "exact" ? { density: undefined, mines: 30 } : { density: to, mines: undefined },
          )
        }
      />
      {!settings.density && count("mines", { min: 1, max: maxMines(settings) })}
    </>
  );
}
