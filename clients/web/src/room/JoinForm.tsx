import { MadangError, type Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import type { ComponentProps, ReactElement } from "react";
import { useText } from "../i18n";
import { errorCode } from "../i18n/errors";
import { navigate } from "../lib/router";
import { Field, Form } from "../ui";
import { isMember, joinRoom, mustWatch, needsPassword } from "./joining";
import { maySit } from "./reservation";

/** In plain sight for host and friends alike: a password field turns a Korean keyboard off. */
export function RoomPasswordField(props: Partial<ComponentProps<typeof Field>>): ReactElement {
  return (
    <Field
      name="password"
      limit="password"
      label={useText("joining").password}
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}

/** The words of the button that leads into a room. */
export function useJoinLabel(room: Room): string {
  const t = useText("joining");
  const me = useMadang().player?.id;
  if (isMember(room, me)) return t.goBack;
  return mustWatch(room, me) ? t.watch : t.join;
}

export interface JoinProps {
  room: Room;
  code?: string;
  /** The room may have changed since it was loaded. */
  onRefused(): void;
  onJoined?(): void;
}

export function JoinForm({ room, code, onRefused, onJoined }: JoinProps): ReactElement {
  const t = useText("joining");
  const madang = useMadang();
  const { onlyWatch } = useText("reserved");
  const me = madang.player?.id;
  const whyNoSeat = room.status === "playing" ? t.underWay : t.full;

  async function join(value: (name: string) => string) {
    const keys = { password: value("password") || undefined, invite_code: code };
    try {
      if (await joinRoom(madang, room, keys)) onJoined?.();
    } catch (error) {
      onRefused();
      throw error;
    }
  }

  return (
    <Form submit={useJoinLabel(room)} onSubmit={join}>
      {!isMember(room, me) && mustWatch(room, me) && (
        <p className="soft">{maySit(room, me) ? whyNoSeat : onlyWatch}</p>
      )}
      {needsPassword(room, me) && <RoomPasswordField data-autofocus />}
    </Form>
  );
}

/** Leads to the invitation of a code that is typed, or of a link that is pasted. */
export function CodeForm(): ReactElement {
  const t = useText("joining");
  const madang = useMadang();

  async function find(value: (name: string) => string) {
    const typed = value("code").normalize("NFKC");
    const code = /#\/join\/(\w+)/.exec(typed)?.[1] ?? typed.replace(/[^a-z\d]/gi, "");
    const unknown = new MadangError("invite_not_found", code).because({ field: "code" });
    if (!code) throw unknown;
    await madang.get("/invites/{code}", { path: { code } }).catch((error: unknown) => {
      throw errorCode(error) === unknown.code ? unknown : error;
    });
    navigate(`/join/${code}`);
  }

  return (
    <Form submit={t.findRoom} onSubmit={find}>
      <Field
        name="code"
        label={t.code}
        hint={t.codeHint}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        required
        data-autofocus
      />
    </Form>
  );
}
