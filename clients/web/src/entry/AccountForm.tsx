import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Form, toast } from "../ui";
import { Credentials, PasswordField } from "./fields";
import type { Provider } from "./methods";
import { newCode } from "./Recovery";

export type Task =
  | { kind: "register" | "changePassword" | "recoveryCode" | "signOut" | "remove" }
  | { kind: "link" | "unlink"; provider: Provider };

export function useTaskTitle(): (task: Task) => string {
  const t = useText("entry");
  return (task) => ("provider" in task ? t[task.kind]({ name: task.provider.name }) : t[task.kind]);
}

interface Props {
  task: Task;
  me: Schemas["Me"];
  onDone(): void;
}

/** One change to an account, with the password if it takes one. */
export function AccountForm({ task, me, onDone }: Props): ReactElement {
  const t = useText("entry");
  const title = useTaskTitle()(task);
  const madang = useMadang();
  const asksPassword = me.username !== null && !["signOut", "changePassword"].includes(task.kind);

  async function submit(value: (name: string) => string) {
    const password = value("password");
    const body = asksPassword ? { password } : {};
    switch (task.kind) {
      case "link":
        return madang.startProviderSignIn(task.provider.id, { link: true, ...body });
      case "recoveryCode":
        newCode.set(await madang.post("/me/recovery-code", { body }));
        return onDone();
      case "remove":
        await madang.delete("/me", { body });
        return onDone();
      case "signOut":
        onDone();
        // The tokens are forgotten here even if the server can't be told.
        return madang.logout().catch(() => undefined);
      case "unlink":
        await madang.delete("/me/providers/{provider}", {
          path: { provider: task.provider.id },
          body,
        });
        break;
      case "register":
        await madang.register({ username: value("username"), password });
        break;
      case "changePassword":
        await madang.post("/auth/password", { body: { current_password: value("old"), password } });
    }
    onDone();
    toast(t.saved);
  }

  const notes: Partial<Record<Task["kind"], string | false>> = {
    link: t.linkNote,
    changePassword: t.changePasswordNote,
    recoveryCode: me.has_recovery_code ? t.recoveryAgain : t.recoveryNote,
    signOut: me.guest && (me.has_recovery_code ? t.guestSignOutWithCode : t.guestSignOut),
    remove: t.removeWarning,
  };
  return (
    <Form
      submit={task.kind === "recoveryCode" ? t.makeCode : title}
      tone={task.kind === "remove" ? "danger" : "primary"}
      onSubmit={submit}
    >
      {notes[task.kind] && <p>{notes[task.kind]}</p>}
      {task.kind === "register" && <Credentials isNew />}
      {task.kind === "changePassword" && (
        <>
          <PasswordField name="old" label={t.currentPassword} />
          <PasswordField name="password" label={t.newPassword} isNew />
        </>
      )}
      {asksPassword && <PasswordField name="password" label={t.password} />}
    </Form>
  );
}
