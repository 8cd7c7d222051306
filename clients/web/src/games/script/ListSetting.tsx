import { splitWords } from "@madang/sdk/rules";
import { type ReactElement, useId, useState } from "react";
import { useText } from "../../i18n";
import type { WordList } from "./settings";

interface Props {
  field: WordList;
  label: string;
  value: string[];
  onChange(value: string[] | null): void;
}

/** A box to paste words into. It says how many it found, and what the server would refuse. */
export function ListSetting({ field, label, value, onChange }: Props): ReactElement {
  const t = useText("script");
  const id = useId();
  // What was typed stays as it is, until a preset puts other words in its place.
  const [typed, setTyped] = useState("");
  const text = splitWords(typed).join("\n") === value.join("\n") ? typed : value.join("\n");
  const { minItems = 0, maxItems = Infinity } = field;
  const { maxLength = Infinity } = field.items;
  const count = value.length;
  const long = value.find((word) => [...word].length > maxLength);
  const problem =
    (count > 0 && count < minItems && t.fieldErrors.too_few({ limit: minItems })) ||
    (count > maxItems && t.fieldErrors.too_many({ limit: maxItems })) ||
    (long && t.longWord({ word: [...long].slice(0, 12).join(""), limit: maxLength }));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="input"
        style={{ font: "inherit", resize: "vertical" }}
        rows={4}
        aria-describedby={`${id}-hint`}
        aria-invalid={problem ? true : undefined}
        value={text}
        onChange={({ target }) => {
          const words = splitWords(target.value);
          setTyped(target.value);
          onChange(words.length === 0 && field.nullable ? null : words);
        }}
      />
      <small id={`${id}-hint`} aria-live="polite">
        {count > 0 && <b>{t.wordCount({ count })} · </b>}
        {problem || t.listHint}
      </small>
    </div>
  );
}
