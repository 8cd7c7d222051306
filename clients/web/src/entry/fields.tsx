import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Field } from "../ui";

export function NicknameField({ current }: { current?: string }): ReactElement {
  const t = useText("entry");
  return (
    <Field
      name="nickname"
      limit="nickname"
      label={t.nickname}
      hint={t.nicknameHint}
      defaultValue={current}
      autoComplete="nickname"
      required
    />
  );
}

export function PasswordField(props: {
  name: string;
  label: string;
  isNew?: boolean;
  autoFocus?: boolean;
}): ReactElement {
  const t = useText("entry");
  const { isNew, ...field } = props;
  return (
    <Field
      {...field}
      type="password"
      limit={isNew ? "newPassword" : "password"}
      hint={isNew ? t.passwordHint : undefined}
      autoComplete={isNew ? "new-password" : "current-password"}
      required
    />
  );
}

export function Credentials({ isNew }: { isNew: boolean }): ReactElement {
  const t = useText("entry");
  return (
    <>
      <Field
        name="username"
        limit="username"
        label={t.username}
        autoComplete="username"
        autoCapitalize="none"
        required
        data-autofocus
      />
      <PasswordField name="password" label={t.password} isNew={isNew} />
    </>
  );
}
