import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character } from "../art";
import { useText, useTranslate } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import type { Welcome } from "../shell/game";
import { useGames } from "../shell/games";
import { Button, Dialog, Form } from "../ui";
import { Credentials, NicknameField } from "./fields";
import { type Methods, useMethods } from "./methods";
import { ProviderButtons, SignIn } from "./SignIn";
import "./entry.css";

/** Shown until the server has said, so that a slow link doesn't hold the first page up. */
const USUAL_METHODS: Methods = { guests: true, registration: true, providers: [] };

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
  const methods = useMethods().data ?? USUAL_METHODS;
  const isClosed = !methods.guests && !methods.registration && methods.providers.length === 0;
  const [dialog, setDialog] = useState<"signIn" | "register" | null>(null);
  return (
    <div className="page entry">
      <h1>{translate(headline)}</h1>
      <p className="pitch">{!methods.guests ? t.signInToPlay : invited ? t.invited : t.pitch}</p>
      <div className="line-up">
        {characters.map((character, index) => (
          <Character key={index} {...character} />
        ))}
      </div>
      <section className="card stack">
        {methods.guests && (
          <Form submit={t.enter} onSubmit={(value) => madang.guest(value("nickname"))}>
            <NicknameField />
          </Form>
        )}
        <ProviderButtons providers={methods.providers} />
        {isClosed && <p>{t.fromSite}</p>}
        <div className="row wrap center">
          <DeviceCheckButton />
          <Button size="small" onClick={() => setDialog("signIn")}>
            {t.signIn}
          </Button>
          {methods.registration && (
            <Button size="small" onClick={() => setDialog("register")}>
              {t.register}
            </Button>
          )}
        </div>
      </section>
      {dialog === "signIn" && <SignIn onClose={() => setDialog(null)} />}
      {dialog === "register" && (
        <Dialog title={t.register} onClose={() => setDialog(null)}>
          <Form
            submit={t.register}
            onSubmit={(value) =>
              madang.register({
                username: value("username"),
                password: value("password"),
                nickname: value("nickname"),
              })
            }
          >
            <Credentials isNew />
            <NicknameField />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
