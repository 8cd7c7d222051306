// What those see who are not signed in, or are not staff.
import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import type { ReactElement, ReactNode } from "react";
import { Credentials } from "../entry/fields";
import { useText } from "../i18n";
import { LanguageButton } from "../shell/LanguageButton";
import { Button, Form } from "../ui";
import { refresh } from "./data";
import { Page } from "./parts";

function Entrance({ children }: { children: ReactNode }): ReactElement {
  return (
    <main className="page narrow stack entrance">
      <div className="row end">
        <LanguageButton />
      </div>
      <div className="card">{children}</div>
    </main>
  );
}

export function SignIn(): ReactElement {
  const [t, entry] = [useText("console"), useText("entry")];
  const madang = useMadang();
  return (
    <Entrance>
      <Page title={t.staffSignIn}>
        <Form
          submit={entry.signIn}
          onSubmit={(it) => madang.login({ username: it("username"), password: it("password") })}
        >
          <Credentials isNew={false} />
        </Form>
        <p className="soft">{t.otherWayIn({ link: <a href="/">{t.playersPage}</a> })}</p>
      </Page>
    </Entrance>
  );
}

/** A guest who signed out could not come back, and the players' page warns them of that. */
export function SignOut({ me }: { me: Schemas["Me"] }): ReactElement | null {
  const t = useText("entry");
  const madang = useMadang();
  if (me.guest) return null;
  return (
    <Button tone="glass" size="small" onClick={() => madang.logout().catch(() => undefined)}>
      {t.signOut}
    </Button>
  );
}

export function NotStaff({ me }: { me: Schemas["Me"] }): ReactElement {
  const t = useText("console");
  return (
    <Entrance>
      <Page title={t.notStaff({ name: me.nickname })}>
        <p>{t.notStaffHint}</p>
        <pre>madang admin add-staff {me.id}</pre>
        {me.guest && <p className="soft">{t.guestStaff}</p>}
        <div className="row wrap">
          <Button tone="primary" size="small" onClick={refresh}>
            {t.checkAgain}
          </Button>
          <a className="button small" href="/">
            {t.toGames}
          </a>
          <SignOut me={me} />
        </div>
      </Page>
    </Entrance>
  );
}
