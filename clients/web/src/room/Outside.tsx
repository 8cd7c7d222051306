import type { Madang } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { errorCode } from "../i18n/errors";
import { MessagePage } from "../shell/MessagePage";
import { Failure, Loading, useLoad } from "../ui";
import { CodeForm } from "./JoinForm";
import { REFRESH_MS, RoomPreview } from "./RoomPreview";

async function lookIn(madang: Madang, id: string) {
  const [{ status }, room] = await Promise.all([
    madang.get("/rooms/{id}/membership", { path: { id } }),
    madang.get("/rooms/{id}", { path: { id } }).catch((error: unknown) => {
      if (errorCode(error) !== "room_not_found") throw error;
    }),
  ]);
  return { status, room };
}

/** A room's own address, for someone who is not in it: why not, and the way in if there is one. */
export function Outside(props: { id: string; wasIn: boolean; onJoined(): void }): ReactElement {
  const { id, wasIn, onJoined } = props;
  const t = useText("joining");
  const madang = useMadang();
  const load = useCallback(() => lookIn(madang, id), [madang, id]);
  const { data, error, reload } = useLoad(load, REFRESH_MS);
  if (!data && !error) return <Loading />;
  if (!data) {
    return (
      <MessagePage title={t.unavailable}>
        <Failure error={error} retry={reload} />
      </MessagePage>
    );
  }
  if (data.status === "kicked") {
    return (
      <MessagePage title={t.kicked}>
        <p>{t.kickedHint}</p>
      </MessagePage>
    );
  }
  const why = wasIn && data.status === "outside" && <p>{t.noLongerIn}</p>;
  if (!data.room) {
    return (
      <MessagePage title={t.hidden}>
        {why}
        <p>{t.hiddenHint}</p>
        <CodeForm />
      </MessagePage>
    );
  }
  return (
    <RoomPreview title={data.room.name} room={data.room} onRefused={reload} onJoined={onJoined}>
      {why}
    </RoomPreview>
  );
}
