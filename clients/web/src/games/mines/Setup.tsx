import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import type { SetupProps } from "../../shell/game";
import { Choice, Failure, Field, Stepper, Switch } from "../../ui";
import { fromMbf, type LayoutFault } from "./layout";
import { type Settings, shapeOf, SIDE, withoutBoard } from "./settings";

const LIVES = { min: 1, max: 9 };
const USUAL_LIVES = 3;
/** Far more than the largest board takes, even as text. */
const MBF_BYTES = 200_000;
const FIRST_CUSTOM = { width: 20, height: 14, density: "normal" } as const;
const OPENING_CELLS = 9;
const NO_GUESS_SHARE = 0.25;

const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));

export default function Setup({ settings, onChange }: SetupProps): ReactElement {
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const own = settings as Settings;
  return (
    <div className="stack">
      <Choice
        label={t.mode}
        value={own.mode ?? "solo"}
        options={optionsOf(t.modes)}
        onChange={(mode) =>
          onChange({ ...own, mode, lives: undefined, practice: undefined, daily: undefined })
        }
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
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const { first_click, no_guess, layout } = settings;
  const mode = settings.mode ?? "solo";
  const preset = layout
    ? "custom"
    : (settings.preset ?? (settings.daily ? "intermediate" : "beginner"));
  const isDrawn = mode !== "battle" && !layout;
  const change = (part: Settings) => onChange({ ...settings, daily: undefined, preset, ...part });
  return (
    <>
      <Choice
        label={t.size}
        value={preset}
        options={optionsOf(t.presets)}
        onChange={(to) =>
          onChange({ ...withoutBoard(settings), preset: to, ...(to === "custom" && FIRST_CUSTOM) })
        }
      />
      {layout && <p>{`${t.shape({ ...shapeOf(settings) })}. ${t.givenBoard}`}</p>}
      {preset === "custom" && !layout && <CustomBoard settings={settings} onChange={change} />}
      {preset === "custom" && (
        <Import
          onRead={(rows) => {
            const { mode, lives, practice } = settings;
            onChange({ mode, lives, practice, preset, layout: rows });
          }}
        />
      )}
      {mode === "coop" && (
        <Stepper
          label={t.lives}
          value={settings.lives ?? USUAL_LIVES}
          onChange={(lives) => change({ lives })}
          {...LIVES}
        />
      )}
      {mode === "solo" && (
        <Switch
          label={t.practiceMode}
          value={!!settings.practice}
          onChange={(on) => change({ practice: on })}
        />
      )}
      {isDrawn && (
        <Switch
          label={t.noGuessNeeded}
          value={!!no_guess}
          onChange={(on) => change({ no_guess: on })}
        />
      )}
      {isDrawn && !no_guess && (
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

function Import({ onRead }: { onRead(layout: string[]): void }) {
  const t = useText("mines");
  const [fault, setFault] = useState<LayoutFault>();

  async function read(file: File | undefined) {
    if (!file) return;
    const rows =
      file.size > MBF_BYTES ? "damaged" : fromMbf(new Uint8Array(await file.arrayBuffer()));
    setFault(typeof rows === "string" ? rows : undefined);
    if (typeof rows !== "string") onRead([...rows]);
  }

  return (
    <>
      <Field
        type="file"
        label={t.importMbf}
        onChange={({ target }) => read(target.files?.[0]).catch(() => setFault("damaged"))}
      />
      <Failure error={fault && t.mbfFaults[fault]} />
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
