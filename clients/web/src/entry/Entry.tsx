import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character } from "../art";
import { useText, useTranslate } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import type { Welcome } from "../shell/game";
import { useGames } from "../shell/games";
import { Button, Dialog, Form } from "../ui";
import { Credentials, NicknameField } from "./fields";
import "./entry.css";

const PLAIN_WELCOME: Welcome = {
  headline: (t) => t.entry.headline,
  characters: [
    { color: "#f2c230" },
    { color: "#f58fc2" },
    { color: "#b9a5ff", mood: "happy" },
    { color: "#35c9d0" },
    { color: "#ff8552" },
  ],
};

export function Entry({ invited }: { invited: boolean }): ReactElement {
  const t = useText("entry");
  const translate = useTranslate();
  const { installed, playable = installed } = useGames();
  const { headline, characters } = playable.find((game) => game.welcome)?.welcome ?? PLAIN_WELCOME;
  const madang = useMadang();
  const [dialog, setDialog] = useState<"signIn" | "register" | null>(null);
  return (
    <div className="page entry">
      <h1>{translate(headline)}</h1>
      <p className="pitch">{invited ? t.invited : t.pitch}</p>
      <div className="line-up">
        {characters.map((character, index) => (
          <Character key={index} {...character} />
        ))}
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
