import { MadangError } from "@madang/sdk";
import { type ReactElement, type ReactNode, useState } from "react";
import { useAction } from "./async";
import { Button } from "./Button";
import { FieldError } from "./fields";
import { checkNumber, checkText, type LimitName } from "./limits";
import { Failure } from "./notices";

interface Props {
  /** The button's words. */
  submit: string;
  tone?: "primary" | "danger";
  /** `value` reads an input by its `name`. A rejection is shown, and the inputs are kept. */
  onSubmit(value: (name: string) => string): Promise<unknown>;
  children?: ReactNode;
}

function textFieldsOf(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>(".field input[name]")];
}

/** Refuses as the server would. The browser's own checks would speak the browser's language. */
function check(form: HTMLFormElement): void {
  for (const input of textFieldsOf(form)) {
    const { name, value, dataset, required } = input;
    const cause =
      checkText(value, dataset.limit as LimitName | undefined, required) ?? checkNumber(input);
    if (cause) throw new MadangError("invalid_request", name).because({ ...cause, field: name });
  }
}

/** An error about one of its fields is shown at that field, and any other above the button. */
export function Form({ submit, tone = "primary", onSubmit, children }: Props): ReactElement {
  const action = useAction();
  const [fieldError, setFieldError] = useState<MadangError | null>(null);

  async function send(form: HTMLFormElement) {
    const data = new FormData(form);
    setFieldError(null);
    try {
      check(form);
      await onSubmit((name) => String(data.get(name) ?? ""));
    } catch (error) {
      if (!(error instanceof MadangError)) throw error;
      const input = textFieldsOf(form).find(({ name }) => name === error.field);
      if (!input) throw error;
      setFieldError(error);
      input.focus();
    }
  }

  return (
    <form
      className="stack"
      noValidate
      onInput={() => setFieldError(null)}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        action.run(() => send(form));
      }}
    >
      <FieldError value={fieldError}>{children}</FieldError>
      <Failure error={action.error} />
      <Button type="submit" tone={tone} size="big" aria-disabled={action.busy}>
        {submit}
      </Button>
    </form>
  );
}
