import type { FieldSchema } from "@madang/sdk/rules";
import { type ReactElement, useId } from "react";
import { useText, useTranslate } from "../../i18n";
import type { SetupProps } from "../../shell/game";
import { Choice, Stepper, Switch } from "../../ui";
import { ListSetting } from "./ListSetting";
import { fieldsOf, isWordList, valuesOf } from "./settings";

/** A string that may be longer gets a box of several lines. */
const LINE_CHARACTERS = 100;
/** A number with a wider range goes in fives. */
const NARROW_RANGE = 50;

/** A form made from the fields that the game declares. */
export default function Setup({ card, settings, onChange }: SetupProps): ReactElement {
  const t = useText("script");
  const translate = useTranslate();
  const values = valuesOf(card, settings);
  return (
    <div className="stack">
      {card.presets.length > 1 && (
        <Choice
          label={t.preset}
          value={String(values.preset)}
          options={card.presets.map(({ id, name }) => ({ value: id, label: translate(name) }))}
          onChange={(preset) => onChange({ preset })}
        />
      )}
      {fieldsOf(card).map(([name, field]) => (
        <Setting
          key={name}
          field={field}
          label={translate(field.label) ?? name}
          value={values[name]}
          onChange={(value) => onChange({ ...settings, [name]: value })}
        />
      ))}
    </div>
  );
}

interface SettingProps {
  field: FieldSchema;
  label: string;
  value: unknown;
  onChange(value: unknown): void;
}

/** Objects, fractions and lists of anything but words have no control: presets and the API set those. */
function Setting({ field, value, ...control }: SettingProps) {
  const translate = useTranslate();
  const id = useId();
  if (field.type === "boolean") return <Switch {...control} value={value === true} />;
  if (field.type === "integer") {
    const { minimum: min = 0, maximum: max = Number.MAX_SAFE_INTEGER } = field;
    const step = max - min > NARROW_RANGE ? 5 : 1;
    return <Stepper {...control} value={Number(value ?? min)} min={min} max={max} step={step} />;
  }
  if (isWordList(field)) {
    const words = Array.isArray(value) ? value : [];
    return <ListSetting {...control} field={field} value={words} />;
  }
  if (field.type !== "string") return null;
  const text = String(value ?? "");
  if (field.enum) {
    const labelOf = (it: string) => translate(field.labels?.[it]) ?? it;
    const options = field.enum.map((it) => ({ value: it, label: labelOf(it) }));
    return <Choice {...control} value={text} options={options} />;
  }
  // No `maxLength`, which would cut what is pasted without a word. The server refuses it by name.
  const isLong = (field.maxLength ?? Infinity) > LINE_CHARACTERS;
  const input = { id, className: "input", value: text };
  return (
    <div className="field">
      <label htmlFor={id}>{control.label}</label>
      {isLong ? (
        <textarea
          {...input}
          rows={4}
          style={{ font: "inherit" }}
          onChange={({ target }) => control.onChange(target.value)}
        />
      ) : (
        <input {...input} onChange={({ target }) => control.onChange(target.value)} />
      )}
    </div>
  );
}
