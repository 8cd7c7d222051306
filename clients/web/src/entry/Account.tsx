import type { Player } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { Button, Dialog, Form, Icon, toast } from "../ui";
import { Credentials, NicknameField, PasswordField } from "./fields";

type Step = "account" | "register" | "changePassword" | "signOut" | "remove";

export function Account({ player, onClose }: { player: Player; onClose(): void }): ReactElement {
  const t = { ...useText("common"), ...useText("entry") };
  const madang = useMadang();
  const [step, setStep] = useState<Step>("account");

  async function submit(value: (name: string) => string) {
    const password = value("password");
    if (step === "signOut" || step === "remove") {
      if (step === "remove") await madang.delete("/me", { body: player.guest ? {} : { password } });
      onClose();
      // The tokens are forgotten here even if the server can't be told.
      return madang.logout().catch(() => undefined);
    }
    if (step === "account") {
      await madang.patch("/me", { body: { nickname: value("nickname") } });
    } else if (step === "register") {
      await madang.register({ username: value("username"), password });
    } else {
      await madang.post("/auth/password", { body: { current_password: value("old"), password } });
    }
    onClose();
    toast(t.saved);
  }

  const others: Step[] = [player.guest ? "register" : "changePassword", "signOut", "remove"];
  return (
    <Dialog key={step} title={t[step]} onClose={onClose}>
      <div className="stack">
        <Form
          submit={step === "account" ? t.save : t[step]}
          tone={step === "remove" ? "danger" : "primary"}
          onSubmit={submit}
        >
          {step === "account" && <NicknameField current={player.nickname} />}
          {step === "register" && <Credentials isNew />}
          {step === "changePassword" && (
            <>
              <PasswordField name="old" label={t.currentPassword} />
              <PasswordField name="password" label={t.newPassword} isNew />
            </>
          )}
          {step === "signOut" && player.guest && <p>{t.guestSignOut}</p>}
          {step === "remove" && <p>{t.removeWarning}</p>}
          {step === "remove" && !player.guest && (
            <PasswordField name="password" label={t.password} />
          )}
        </Form>
        {step === "account" && (
          <>
            {player.guest && <p className="soft">{t.guestNote}</p>}
            <div className="row wrap">
              <a className="button small" href={`#/player/${player.id}`} onClick={onClose}>
                <Icon name="trophy" /> {t.profile}
              </a>
              <DeviceCheckButton />
              {others.map((other) => (
                <Button key={other} size="small" onClick={() => setStep(other)}>
                  {t[other]}
                </Button>
              ))}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
