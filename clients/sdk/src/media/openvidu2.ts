import { OpenVidu, type Publisher } from "openvidu-browser";
import { SOURCES, type Dial, type Grant, type Tracks } from "./link.js";

/** A connection's role is fixed, so it serves only the same session with the same rights. */
function seatOf({ token, publish, subscribe }: Grant): string {
  return `${new URL(token).searchParams.get("sessionId")} ${publish.join()} ${subscribe}`;
}

export const dial: Dial = async (first, events, signal) => {
  const openVidu = new OpenVidu();
  openVidu.enableProdMode();
  const session = openVidu.initSession();
  // A client can put words of its own before the server's, which come last.
  const identity = (data: string) => data.split("%/%").at(-1) ?? "";
  let isOpen = true;

  session.on("streamCreated", ({ stream }) => {
    if (!first.subscribe) return;
    const report = () =>
      events.tracks(identity(stream.connection.data), stream.getMediaStream().getTracks());
    // It fails if the sender has left meanwhile, and then there is nothing to show.
    session.subscribeAsync(stream, undefined as never).then(report, () => undefined);
  });
  session.on("streamDestroyed", ({ stream }) =>
    events.tracks(identity(stream.connection.data), []),
  );
  session.on("sessionDisconnected", () => {
    isOpen = false;
    events.changed();
  });

  let sent: Tracks = {};
  let copies: Tracks = {};
  let publisher: Publisher | undefined;
  const stopCopies = () => Object.values(copies).forEach((copy) => copy?.stop());
  const close = () => {
    session.off("streamCreated").off("streamDestroyed").off("sessionDisconnected");
    if (isOpen) session.disconnect();
    stopCopies();
  };
  // The library cannot give up on a connection that it is still making.
  await session.connect(first.token);
  if (signal.aborted) close();
  signal.addEventListener("abort", close);

  return {
    serves: (grant) => isOpen && seatOf(grant) === seatOf(first),

    async publish(tracks) {
      if (SOURCES.every((source) => tracks[source] === sent[source])) return;
      if (publisher) await session.unpublish(publisher);
      publisher = undefined;
      stopCopies();
      sent = tracks;
      copies = { camera: tracks.camera?.clone(), microphone: tracks.microphone?.clone() };
      if (!copies.camera && !copies.microphone) return;
      publisher = await openVidu.initPublisherAsync(undefined, {
        videoSource: copies.camera ?? false,
        audioSource: copies.microphone ?? false,
      });
      await session.publish(publisher);
    },
  };
};
