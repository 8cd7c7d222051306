import type { MadangError } from "@madang/sdk";
import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useId,
  useState,
} from "react";
import { useText } from "../i18n";
import { Button } from "./Button";
import type { LimitName } from "./limits";
import { Failure } from "./notices";

/** What a `Form` was refused for, if that is one of its fields. */
export const FieldError = createContext<MadangError | null>(null);

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: string;
  /** The `Form` checks it before it sends anything. */
  limit?: LimitName;
}

export function Field({ label, hint, limit, ...input }: FieldProps): ReactElement {
  const id = useId();
  const refusal = useContext(FieldError);
  const error = refusal?.field === input.name && refusal;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        aria-describedby={error || hint ? `${id}-hint` : undefined}
        aria-invalid={error ? true : undefined}
        data-limit={limit}
        {...input}
      />
      {(error || hint) && (
        <div id={`${id}-hint`}>{error ? <Failure error={error} /> : <small>{hint}</small>}</div>
      )}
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
  // What is being typed may pass through numbers that are out of range.
  const [typed, setTyped] = useState<string | null>(null);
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
      <input
        className="input"
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value && target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={({ target }) => {
          if (typed && !target.validity.valid) move(Math.round(target.valueAsNumber) - value);
          setTyped(null);
        }}
      />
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
