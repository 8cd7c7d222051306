// The controls from which the editor's forms are made.
import { type ReactElement, type ReactNode, useState } from "react";
import { useText } from "../../../i18n";
import { Button, Field, Select, Stepper, Switch } from "../../../ui";
import { RoleSelect } from "../RoleSelect";
import type { Filter, Passive, Words } from "../vocabulary";
import { useEditing } from "./context";
import { reworded } from "./draft";
import { FILTER_OPTIONS, MOST, NOT_GIVEN, type Option, passiveOptions } from "./options";

export interface Edited<T> {
  value: T;
  onChange(value: T): void;
}

/** A number with more values than this gets a stepper. */
const LISTED_NUMBERS = 21;

export function optionsOf(
  labels: Record<string, string>,
  except: string[] = [],
): { value: string; label: string }[] {
  return Object.entries(labels)
    .filter(([value]) => !except.includes(value))
    .map(([value, label]) => ({ value, label }));
}

export function numbersBetween(min: number, max: number): { value: string; label: string }[] {
  return Array.from({ length: max - min + 1 }, (_, index) => String(min + index)).map((value) => ({
    value,
    label: value,
  }));
}

/** As the server reads an id: in any case, and with a space or a dash for `_`. */
function asTag(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, "_");
}

export function WordsField(
  props: Edited<Words | undefined> & { label: string; most: number },
): ReactElement {
  const { label, most, value = {}, onChange } = props;
  const { language, library } = useEditing();
  // The library's translations of a text are wrong for what takes its place.
  const isLibrarys = library
    .flatMap((role) => role.abilities ?? [])
    .some(({ name }) => name?.en === value.en && name?.ko === value.ko);
  return (
    <Field
      label={label}
      maxLength={most}
      autoComplete="off"
      value={value[language] ?? value.en ?? ""}
      onChange={({ target }) => onChange(reworded(isLibrarys ? {} : value, language, target.value))}
    />
  );
}

/** The name and description that a pack, a role and a deal each have. */
export function CardFields<T extends { name: Words; description?: Words }>({
  value,
  onChange,
}: Edited<T>): ReactElement {
  const { fields } = useText("mafia-editor");
  return (
    <>
      <WordsField
        label={fields.name}
        most={MOST.nameChars}
        value={value.name}
        onChange={(name = {}) => onChange({ ...value, name })}
      />
      <WordsField
        label={fields.description}
        most={MOST.descriptionChars}
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
    </>
  );
}

export function TagField({
  label,
  value,
  onChange,
}: Edited<string> & { label: string }): ReactElement {
  return (
    <Field
      label={label}
      hint={useText("mafia-editor").tagHint}
      maxLength={24}
      autoCapitalize="none"
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(asTag(target.value))}
    />
  );
}

export function TagsField({ value = [], onChange }: Edited<string[] | undefined>): ReactElement {
  const t = useText("mafia-editor");
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field
      label={t.fields.tags}
      autoCapitalize="none"
      value={typed ?? value.join(", ")}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(
          target.value
            .split(/[\s,]+/)
            .filter(Boolean)
            .map(asTag),
        );
      }}
    />
  );
}

export function Options<T extends object>(props: Edited<T> & { options: Option[] }): ReactElement {
  const { options, value, onChange } = props;
  return (
    <>
      {options.map((option) => (
        <Control
          key={option.key}
          option={option}
          value={value[option.key as keyof T] ?? undefined}
          onChange={(changed) =>
            onChange({ ...value, [option.key]: changed === option.usual ? undefined : changed })
          }
        />
      ))}
    </>
  );
}

function Control({ option, value, onChange }: Edited<unknown> & { option: Option }) {
  const t = useText("mafia-editor");
  const { card, roleOf } = useEditing();
  const label = t.fields[option.key];
  const isRequired = option.initial !== undefined;
  const blank = option.blank ? [{ value: "", label: t[option.blank] }] : [];
  const select = {
    label,
    value: String(value ?? option.usual ?? ""),
    onChange: (chosen: string) => onChange(chosen || undefined),
  };
  switch (option.control) {
    case "switch":
      return (
        <Switch label={label} value={Boolean(value)} onChange={(on) => onChange(on || undefined)} />
      );
    case "choice":
      return (
        <Select {...select} options={[...blank, ...optionsOf(t[option.group], option.except)]} />
      );
    case "role":
      return <RoleSelect {...select} roles={card.roles} roleOf={roleOf} first={blank} />;
    case "tag":
      return <TagField {...select} onChange={isRequired ? onChange : select.onChange} />;
    case "number": {
      const { min, max } = option;
      return max - min >= LISTED_NUMBERS ? (
        <Stepper
          label={label}
          value={Number(select.value)}
          min={min}
          max={max}
          step={5}
          onChange={onChange}
        />
      ) : (
        <Select
          {...select}
          options={[...blank, ...numbersBetween(min, max)]}
          onChange={(chosen) => onChange(chosen ? Number(chosen) : undefined)}
        />
      );
    }
    case "filter":
      return (
        <div className="whole-row">
          {!isRequired && (
            <Switch
              label={label}
              value={Boolean(value)}
              onChange={(on) => onChange(on ? { team: "town" } : undefined)}
            />
          )}
          {Boolean(value) && (
            <div className="fields nested" role="group" aria-label={label}>
              <Options options={FILTER_OPTIONS} value={value as Filter} onChange={onChange} />
            </div>
          )}
        </div>
      );
    case "passive": {
      const passive = value as Passive | undefined;
      return (
        <div className="whole-row fields nested">
          <Select
            label={label}
            value={passive?.type ?? ""}
            options={[{ value: "", label: t.none }, ...optionsOf(t.passive, NOT_GIVEN)]}
            onChange={(type) => onChange(type ? { type } : undefined)}
          />
          {passive && (
            <Options options={passiveOptions(passive, true)} value={passive} onChange={onChange} />
          )}
        </div>
      );
    }
  }
}

interface ListProps<T> extends Edited<T[]> {
  kind: "abilities" | "effects" | "passives" | "cards";
  /** Of the part that holds the list. */
  path: string;
  make(): T;
  children(item: Edited<T> & { path: string }): ReactNode;
}

/** Numbered parts, each with a button that removes it, and one that adds another. */
export function List<T>({ kind, value, onChange, ...props }: ListProps<T>): ReactElement {
  const t = useText("mafia-editor");
  const { faultAt } = useEditing();
  return (
    <div className={`parts ${kind}`}>
      {value.map((item, index) => {
        const title = t.parts[kind]({ number: index + 1 });
        const path = `${props.path}.${kind}[${index}]`;
        return (
          <div
            key={index}
            className={faultAt?.startsWith(path) ? "part at-fault" : "part"}
            role="group"
            aria-label={title}
          >
            <b>{title}</b>
            <Button
              icon="close"
              size="small"
              label={t.remove({ what: title })}
              onClick={() => onChange(value.filter((_, at) => at !== index))}
            />
            {props.children({
              path,
              value: item,
              onChange: (changed) => onChange(value.map((it, at) => (at === index ? changed : it))),
            })}
          </div>
        );
      })}
      {value.length < MOST[kind] && (
        <Button icon="plus" size="small" onClick={() => onChange([...value, props.make()])}>
          {t.add[kind]}
        </Button>
      )}
    </div>
  );
}
