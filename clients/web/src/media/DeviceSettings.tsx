import type { DeviceInfo, DevicesState } from "@madang/sdk/media";
import { useLevel } from "@madang/sdk/react";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { Failure, Switch, useStore } from "../ui";
import { deviceIds, type DeviceKind, devices, failures, setDevice, type Source } from "./devices";
import { TestSound } from "./TestSound";
import { causeOf } from "./failures";
import { Video } from "./Video";
import "./media.css";
import "./settings.css";

/** A preview, and the choice of camera, microphone and speaker. */
export function DeviceSettings(props: { state: DevicesState; children: ReactNode }): ReactElement {
  const t = useText("media");
  const { state } = props;
  const hasPicture = state.camera.status === "on";
  return (
    <div className="device-settings">
      <div className="preview">
        {hasPicture && state.local ? (
          <Video stream={state.local} mirrored />
        ) : (
          <Character color="#ff8552" mood="asleep" />
        )}
        {state.microphone.status === "on" && <LevelMeter stream={state.local} />}
      </div>
      <div className="devices">
        <Input source="camera" state={state} />
        <Input source="microphone" state={state} />
        <div className="device">
          <div className="row spread">
            <span>{t.speaker}</span>
            <TestSound />
          </div>
          <Picker kind="speaker" options={state.available.speaker} />
        </div>
      </div>
      {props.children}
    </div>
  );
}

function Input({ source, state }: { source: Source; state: DevicesState }) {
  const t = useText("media");
  const failure = useStore(failures)[source];
  const { status, isFallback, label } = state[source];
  return (
    <div className="device">
      <Switch
        label={t[source]}
        value={useStore(devices)[source]}
        onChange={(on) => setDevice(source, on)}
      />
      <Picker kind={source} options={state.available[source]} />
      <small role="status">
        {status === "opening"
          ? t.opening
          : isFallback && t.fellBack({ name: label || t.defaultDevice })}
      </small>
      <Failure error={failure && t[causeOf(failure)]} />
    </div>
  );
}

function Picker({ kind, options }: { kind: DeviceKind; options: readonly DeviceInfo[] }) {
  const t = useText("media");
  const chosen = useStore(deviceIds)[kind] ?? "";
  const isAway = chosen !== "" && !options.some(({ id }) => id === chosen);
  return (
    <select
      className="input"
      aria-label={t.which[kind]}
      value={chosen}
      onChange={(event) => deviceIds.set({ ...deviceIds.get(), [kind]: event.target.value })}
    >
      <option value="">{t.systemDefault}</option>
      {options.map(({ id, label }, index) => (
        <option key={id} value={id}>
          {label || `${t[kind]} ${index + 1}`}
        </option>
      ))}
      {isAway && <option value={chosen}>{t.lastChosen}</option>}
      {options.length === 0 && <option disabled>{t.listedLater[kind]}</option>}
    </select>
  );
}

function LevelMeter({ stream }: { stream: MediaStream | null }) {
  // The root lifts ordinary speech to the middle of the bar.
  const percent = Math.round(100 * Math.sqrt(useLevel(stream)));
  return (
    <div
      className="level"
      role="meter"
      aria-label={useText("media").level}
      aria-valuenow={percent}
      style={{ "--level": `${percent}%` } as CSSProperties}
    />
  );
}
