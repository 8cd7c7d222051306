import type { Player, Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { BlockedPlayers } from "../moderation/BlockedPlayers";
import {
  Button,
  Dialog,
  Failure,
  Form,
  Icon,
  Loading,
  toast,
  useAction,
  useLoad,
  Verified,
} from "../ui";
import { AccountForm, type Task, useTaskTitle } from "./AccountForm";
import { NicknameField } from "./fields";
import { Logins } from "./Logins";
import { type Methods, useMethods } from "./methods";
import { saveFile } from "./saveFile";
import { SignIn } from "./SignIn";

/** What a player can do about their ways in. A site's user has only the site's. */
function waysIn(me: Schemas["Me"], { registration, providers }: Methods): Task[] {
  if (me.verified) return [];
  const tasks: Task[] = providers.map((provider) => ({
    kind: me.providers.includes(provider.id) ? "unlink" : "link",
    provider,
  }));
  if (me.username !== null) tasks.unshift({ kind: "changePassword" });
  else if (registration) tasks.unshift({ kind: "register" });
  return [...tasks, { kind: "recoveryCode" }];
}

export function Account({ player, onClose }: { player: Player; onClose(): void }): ReactElement {
  const t = { ...useText("common"), ...useText("entry") };
  const titleOf = useTaskTitle();
  const madang = useMadang();
  const me = useLoad(useCallback(() => madang.get("/me"), [madang]));
  const methods = useMethods();
  const download = useAction();
  const [step, setStep] = useState<Task | "logins" | "signIn" | null>(null);

  if (step === "signIn") return <SignIn providers={methods.data?.providers} onClose={onClose} />;
  if (step) {
    // Signing out must work while the server is away.
    const unknown = {
      username: null,
      room_id: null,
      providers: [],
      has_recovery_code: false,
      rights: [],
      mute: null,
    };
    return (
      <Dialog key="step" title={step === "logins" ? t.logins : titleOf(step)} onClose={onClose}>
        <div className="stack">
          {step === "logins" ? (
            <Logins />
          ) : (
            <AccountForm task={step} me={me.data ?? { ...player, ...unknown }} onDone={onClose} />
          )}
        </div>
      </Dialog>
    );
  }

  async function rename(value: (name: string) => string) {
    await madang.patch("/me", { body: { nickname: value("nickname") } });
    onClose();
    toast(t.saved);
  }
  async function saveData() {
    saveFile("my-data.json", JSON.stringify(await madang.downloadData(), null, 2));
  }
  const buttonFor = (task: Task) => (
    <Button key={titleOf(task)} size="small" onClick={() => setStep(task)}>
      {titleOf(task)}
    </Button>
  );
  const failed = [me, methods].find((it) => it.error);
  return (
    <Dialog title={t.account} onClose={onClose}>
      <div className="stack account">
        {player.verified ? (
          <p>
            <b>
              <bdi>{player.nickname}</bdi>
            </b>{" "}
            <Verified player={player} />
            <small className="soft">{t.verifiedNote}</small>
          </p>
        ) : (
          <Form submit={t.save} onSubmit={rename}>
            <NicknameField current={player.nickname} />
          </Form>
        )}
        <div className="row wrap">
          <a className="button small" href={`#/player/${player.id}`} onClick={onClose}>
            <Icon name="trophy" /> {t.profile}
          </a>
          <DeviceCheckButton />
          <BlockedPlayers />
          {Boolean(me.data?.rights.length) && (
            <a className="button small" href="/console">
              <Icon name="gavel" /> {t.toConsole}
            </a>
          )}
        </div>

        <h3>{t.signingIn}</h3>
        {player.guest && <p className="soft">{t.guestNote}</p>}
        {me.data && methods.data ? (
          <div className="row wrap">
            {waysIn(me.data, methods.data).map(buttonFor)}
            <Button size="small" onClick={() => setStep(player.guest ? "signIn" : "logins")}>
              {player.guest ? t.signIn : t.logins}
            </Button>
          </div>
        ) : failed ? (
          <Failure error={failed.error} retry={failed.reload} />
        ) : (
          <Loading />
        )}

        <div className="row wrap last">
          <Button size="small" aria-disabled={download.busy} onClick={() => download.run(saveData)}>
            {t.download}
          </Button>
          {buttonFor({ kind: "signOut" })}
          {me.data && buttonFor({ kind: "remove" })}
        </div>
        <Failure error={download.error} />
      </div>
    </Dialog>
  );
}
