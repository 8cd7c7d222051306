import { type ReactElement, useId } from "react";

interface Props {
  label: string;
  hideLabel?: boolean;
  value: string;
  /** Those with a `group` are listed under it, after those without. */
  options: readonly { value: string; label: string; group?: string }[];
  onChange(value: string): void;
}

/** For more options than a `Choice` has room for. */
export function Select({ label, hideLabel, value, options, onChange }: Props): ReactElement {
  const id = useId();
  const groups = new Set(options.flatMap((it) => it.group ?? []));
  const optionsIn = (group?: string) =>
    options
      .filter((it) => it.group === group)
      .map((it) => (
        <option key={it.value} value={it.value}>
          {it.label}
        </option>
      ));
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
      <select id={id} className="input" value={value} onChange={(it) => onChange(it.target.value)}>
        {optionsIn()}
        {[...groups].map((group) => (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
