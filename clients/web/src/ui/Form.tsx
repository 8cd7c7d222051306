import type { ReactElement, ReactNode } from "react";
import { useAction } from "./async";
import { Button } from "./Button";
import { Failure } from "./notices";

interface Props {
  /** The button's words. */
  submit: string;
  tone?: "primary" | "danger";
  /** `value` reads an input by its `name`. A rejection is shown, and the inputs are kept. */
  onSubmit(value: (name: string) => string): Promise<unknown>;
  children?: ReactNode;
}

export function Form({ submit, tone = "primary", onSubmit, children }: Props): ReactElement {
  const action = useAction();
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        action.run(() => onSubmit((name) => String(data.get(name) ?? "")));
      }}
    >
      {children}
      <Failure error={action.error} />
      <Button type="submit" tone={tone} size="big" aria-disabled={action.busy}>
        {submit}
      </Button>
    </form>
  );
}
