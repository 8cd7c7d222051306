import { type ReactElement, useState } from "react";

interface Props {
  label: string;
  /** The button's words. */
  submit: string;
  maxLength: number;
  /** What was typed comes back if this resolves to false. */
  onSubmit(text: string): Promise<boolean>;
}

/** A line to type and send. A sandboxed frame submits no `<form>`. */
export function TextEntry({ label, submit, maxLength, onSubmit }: Props): ReactElement {
  const [draft, setDraft] = useState("");
  async function send() {
    if (!draft.trim()) return;
    setDraft("");
    if (!(await onSubmit(draft))) setDraft((typed) => typed || draft);
  }
  return (
    <div className="entry">
      <input
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        autoComplete="off"
        enterKeyHint="send"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        // The Enter that finishes a Hangul syllable is followed by another.
        onKeyDown={(event) => event.key === "Enter" && !event.nativeEvent.isComposing && send()}
      />
      <button className="primary" onClick={send}>
        {submit}
      </button>
    </div>
  );
}
