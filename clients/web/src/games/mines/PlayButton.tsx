import { useMadang } from "@madang/sdk/react";
import type { ComponentProps, ReactElement } from "react";
import { useText } from "../../i18n";
import { errorCode } from "../../i18n/errors";
import { navigate } from "../../lib/router";
import { devices } from "../../media/devices";
import { useMayLeaveRoom } from "../../room/joining";
import { Button, toastError, useAction } from "../../ui";
import type { Settings } from "./settings";

/** A daily try in the room that was just left takes a moment to end. */
const START_PAUSES_MS = [200, 500, 1500];

/** Makes a private room. A solo game starts at once, and any other waits for its players. */
export function PlayButton(
  props: ComponentProps<typeof Button> & { settings: Settings },
): ReactElement {
  const { settings, ...button } = props;
  const t = useText("lobby");
  const madang = useMadang();
  const mayLeaveRoom = useMayLeaveRoom();
  const action = useAction(toastError);

  async function start(id: string, [pause, ...later] = START_PAUSES_MS): Promise<void> {
    try {
      await madang.post("/rooms/{id}/start", { path: { id } });
    } catch (error) {
      if (!pause || errorCode(error) !== "unavailable") throw error;
      await new Promise((done) => setTimeout(done, pause));
      await start(id, later);
    }
  }

  async function play() {
    if (!(await mayLeaveRoom())) return;
    const name = t.defaultName({ name: madang.player?.nickname ?? "" });
    const body = { name, game: "mines", settings, visibility: "private" } as const;
    const { id, capacity } = await madang.post("/rooms", { body: { ...body, ...devices.get() } });
    try {
      if (capacity === 1) await start(id);
    } finally {
      navigate(`/room/${id}`);
    }
  }

  return <Button icon="play" {...button} onClick={() => action.run(play)} />;
}
