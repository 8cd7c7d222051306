import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { errorCode } from "../i18n/errors";
import { CodeForm } from "../room/JoinForm";
import { REFRESH_MS, RoomPreview } from "../room/RoomPreview";
import { MessagePage } from "../shell/MessagePage";
import { Failure, Loading, useLoad } from "../ui";

/** It asks before joining, since entering a room gives up a seat in any other. */
export function Invitation({ code }: { code: string }): ReactElement {
  const t = useText("joining");
  const madang = useMadang();
  const load = useCallback(() => madang.get("/invites/{code}", { path: { code } }), [madang, code]);
  const { data: room, error, reload } = useLoad(load, REFRESH_MS);
  const isGone = errorCode(error) === "invite_not_found";
  if (room && !isGone) {
    const title = t.invitedTo({ room: room.name });
    return <RoomPreview title={title} room={room} code={code} onRefused={reload} />;
  }
  if (!error) return <Loading />;
  return (
    <MessagePage title={t.badInvite}>
      <Failure error={error} retry={isGone ? undefined : reload} />
      {isGone && <CodeForm />}
    </MessagePage>
  );
}
