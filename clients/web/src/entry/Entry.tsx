import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { Button, Dialog, Form } from "../ui";
import { Credentials, NicknameField } from "./fields";
import { text } from "./text";
import "./entry.css";

export function Entry({ invited }: { invited: boolean }): ReactElement {
  const t = useText(text);
  const madang = useMadang();
  const [dialog, setDialog] = useState<"signIn" | "register" | null>(null);
  return (
    <div className="page entry">
      <h1>{t.headline}</h1>
      <p className="pitch">{invited ? t.invited : t.pitch}</p>
      <div className="line-up">
        <Character theme="cats" color="#f2c230" />
        <Character color="#f58fc2" mood="happy" />
        <Character color="#b9a5ff" villain />
        <Character theme="cats" color="#35c9d0" mood="worried" />
        <Character color="#ff8552" />
      </div>
      <section className="card stack">
        <Form submit={t.enter} onSubmit={(value) => madang.guest(value("nickname"))}>
          <NicknameField />
        </Form>
        <div className="row wrap center">
          <DeviceCheckButton />
          <Button size="small" onClick={() => setDialog("signIn")}>
            {t.signIn}
          </Button>
          <Button size="small" onClick={() => setDialog("register")}>
            {t.register}
          </Button>
        </div>
      </section>
      {dialog && (
        <Dialog title={t[dialog]} onClose={() => setDialog(null)}>
          <Form
            submit={t[dialog]}
            onSubmit={(value) => {
              const login = { username: value("username"), password: value("password") };
              return dialog === "signIn"
                ? madang.login(login)
                : madang.register({ ...login, nickname: value("nickname") });
            }}
          >
            <Credentials isNew={dialog === "register"} />
            {dialog === "register" && <NicknameField />}
          </Form>
        </Dialog>
      )}
    </div>
  );
}
