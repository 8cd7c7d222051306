import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { errorCode } from "../i18n/errors";
import { Button, createStore, Dialog, Field, Form, useStore } from "../ui";
import { PasswordField } from "./fields";
import { saveFile } from "./saveFile";

interface NewCode {
  recovery_code: string;
  username?: string | null;
  /** It takes the place of one that has just been used. */
  isNext?: boolean;
}

/** It outlives the form that got it, since signing in takes that form off the page. */
export const newCode = createStore<NewCode | null>(null);

export function RecoverForm({ onDone }: { onDone(): void }): ReactElement {
  const t = useText("entry");
  const madang = useMadang();
  // Only the server knows whether the code is a guest's.
  const [needsPassword, setNeedsPassword] = useState(false);

  async function submit(value: (name: string) => string) {
    const password = needsPassword ? value("password") : undefined;
    const body = { recovery_code: value("recovery_code"), password };
    try {
      const { recovery_code, username } = await madang.post("/auth/recover", { body });
      newCode.set({ recovery_code, username, isNext: true });
      onDone();
    } catch (error) {
      if (errorCode(error) !== "password_required") throw error;
      setNeedsPassword(true);
    }
  }

  return (
    <Form submit={t.signIn} onSubmit={submit}>
      <Field
        name="recovery_code"
        label={t.recoveryCode}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        required
        data-autofocus
      />
      {needsPassword && <PasswordField name="password" label={t.newPassword} isNew autoFocus />}
    </Form>
  );
}

export function NewRecoveryCode(): ReactElement | null {
  const t = useText("entry");
  const shown = useStore(newCode);
  if (!shown) return null;
  const { recovery_code: code, username, isNext } = shown;
  const close = () => newCode.set(null);
  return (
    <Dialog title={t.recoveryCode} onClose={close}>
      <div className="stack">
        {isNext && <p>{t.recovered}</p>}
        {username && <p>{t.yourUsername({ name: username })}</p>}
        <code className="recovery-code">{code}</code>
        <p>{t.keepCode}</p>
        <div className="row wrap end">
          <Button onClick={() => saveFile("recovery-code.txt", `${code}\n`)}>{t.saveCode}</Button>
          <Button tone="primary" onClick={close}>
            {t.codeKept}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
