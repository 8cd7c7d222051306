import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} className="input" aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({ label, value, onChange }: Control<boolean>): ReactElement {
  return (
    <label className="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
  options: readonly { value: NoInfer<T>; label: ReactNode }[];
  hideLabel?: boolean;
}

/** Radio buttons, drawn as a row of pills. */
export function Choice<T extends string>(props: ChoiceProps<T>): ReactElement {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={props.hideLabel ? "sr-only" : undefined}>{props.label}</legend>
      {props.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface StepperProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
}

export function Stepper(props: StepperProps): ReactElement {
  const { label, value, min, max, step = 1, onChange } = props;
  const t = useText("common");
  const move = (by: number) => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <div className="stepper" role="group" aria-label={label}>
      <span>{label}</span>
      <Button
        icon="minus"
        size="small"
        label={t.fewer({ what: label })}
        aria-disabled={value <= min}
        onClick={() => value > min && move(-step)}
      />
      <output>{value}</output>
      <Button
        icon="plus"
        size="small"
        label={t.greater({ what: label })}
        aria-disabled={value >= max}
        onClick={() => value < max && move(step)}
      />
    </div>
  );
}
