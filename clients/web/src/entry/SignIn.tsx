import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, Failure, Form, useAction } from "../ui";
import { Credentials } from "./fields";
import type { Provider } from "./methods";
import { RecoverForm } from "./Recovery";

export function ProviderButtons({ providers }: { providers: Provider[] }): ReactElement {
  const t = useText("entry");
  const madang = useMadang();
  const action = useAction();
  return (
    <>
      {providers.map(({ id, name }) => (
        <Button key={id} onClick={() => action.run(() => madang.startProviderSignIn(id))}>
          {t.continueWith({ name })}
        </Button>
      ))}
      <Failure error={action.error} />
    </>
  );
}

/** For a visitor, or for a guest, who stays signed in unless it works. */
export function SignIn(props: { providers?: Provider[]; onClose(): void }): ReactElement {
  const { providers = [], onClose } = props;
  const t = useText("entry");
  const madang = useMadang();
  const isGuest = usePlayer()?.guest;
  const [recovering, setRecovering] = useState(false);
  return (
    <Dialog key={`${recovering}`} title={recovering ? t.recover : t.signIn} onClose={onClose}>
      <div className="stack">
        {isGuest && <p className="soft">{t.guestLeftBehind}</p>}
        {recovering ? (
          <RecoverForm onDone={onClose} />
        ) : (
          <>
            <Form
              submit={t.signIn}
              onSubmit={async (value) => {
                await madang.login({ username: value("username"), password: value("password") });
                onClose();
              }}
            >
              <Credentials isNew={false} />
            </Form>
            <ProviderButtons providers={providers} />
            <div className="row center">
              <Button size="small" onClick={() => setRecovering(true)}>
                {t.recover}
              </Button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
