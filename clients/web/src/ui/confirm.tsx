import type { ReactElement } from "react";
import { useText } from "../i18n";
import { createStore, useStore } from "../lib/store";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  warning: string;
  /** The words of the button that agrees. */
  yes: string;
}

const pending = createStore<(Question & { answer(agreed: boolean): void }) | null>(null);

/** Asks the player in a dialog. Closing it counts as no. */
export function confirm(question: Question): Promise<boolean> {
  pending.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean) => {
      pending.set(null);
      resolve(agreed);
    };
    pending.set({ ...question, answer });
  });
}

export function Confirmation(): ReactElement | null {
  const t = useText("common");
  const question = useStore(pending);
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      <div className="stack">
        <p>{question.warning}</p>
        <div className="row wrap end">
          <Button onClick={() => question.answer(false)}>{t.cancel}</Button>
          <Button tone="danger" onClick={() => question.answer(true)}>
            {question.yes}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
