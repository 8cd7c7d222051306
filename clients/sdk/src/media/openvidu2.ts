import { OpenVidu, type Connection, type Publisher, type Stream } from "openvidu-browser";
import type { Connect, OutgoingTracks, Sender } from "./adapter.js";
import { SOURCES, type Grant } from "./grant.js";

/** Of 0 to 5. Only OpenVidu Pro measures it. */
const POOR_QUALITY = 2;

/** A connection's role is fixed, so it is good only for the same session with the same rights. */
function sessionKey({ token, publish, subscribe }: Grant): string {
  return `${new URL(token).searchParams.get("sessionId")} ${publish.join()} ${subscribe}`;
}

/** A client can put words of its own before the server's, which come last. */
function identityOf(connection: Connection): string {
  return connection.data?.split("%/%").at(-1) ?? "";
}

export const connect: Connect = async (first, events, signal) => {
  const openVidu = new OpenVidu();
  openVidu.enableProdMode();
  const session = openVidu.initSession();
  const streams = new Set<Stream>();
  const poor = new WeakSet<Connection>();
  let isOpen = true;

  const report = () => {
    if (signal.aborted) return;
    // The server keeps a lost connection for a while, so a player can have two. The newer counts.
    const senders = new Map<string, Sender>();
    for (const stream of [...streams].sort((a, b) => a.creationTime - b.creationTime)) {
      const identity = identityOf(stream.connection);
      senders.set(identity, {
        identity,
        tracks: stream.getMediaStream()?.getTracks() ?? [],
        muted: !stream.hasAudio,
        poorConnection: poor.has(stream.connection),
      });
    }
    events.sendersChanged([...senders.values()]);
  };
  session.on("streamCreated", ({ stream }) => {
    const isOwn = identityOf(stream.connection) === identityOf(session.connection);
    if (!first.subscribe || isOwn || signal.aborted) return;
    streams.add(stream);
    // After an ICE restart the library has new tracks, and no public event says so.
    stream.ee.on("mediastream-updated", report);
    // It fails if the sender has left meanwhile, and then there is nothing to show.
    session.subscribeAsync(stream, undefined as never).catch(() => undefined);
  });
  session.on("streamDestroyed", ({ stream }) => {
    streams.delete(stream);
    report();
  });
  session.on("networkQualityLevelChanged", ({ connection, newValue }) => {
    if (newValue <= POOR_QUALITY) poor.add(connection);
    else poor.delete(connection);
    report();
  });
  // 2.22 only reports a failure. Later versions restart ICE too, and this then joins their attempt.
  session.on("exception", ({ name, origin }) => {
    if (name !== "ICE_CONNECTION_FAILED" || signal.aborted) return;
    // It fails while the socket is down, and the library restarts ICE once that is back.
    (origin as Stream).reconnect().catch(() => undefined);
  });
  session.on("sessionDisconnected", () => {
    isOpen = false;
    if (!signal.aborted) events.connectionChanged();
  });

  const close = () => isOpen && session.disconnect();
  // The library cannot give up on a connection that it is still making.
  await session.connect(first.token);
  if (signal.aborted) close();
  signal.addEventListener("abort", close);

  let sent: OutgoingTracks = {};
  let publisher: Publisher | undefined;
  return {
    accepts: (grant) => isOpen && sessionKey(grant) === sessionKey(first),

    async publish(tracks) {
      if (SOURCES.every((source) => tracks[source] === sent[source])) return;
      // This stops the publisher's copies too.
      if (publisher) await session.unpublish(publisher);
      publisher = undefined;
      sent = tracks;
      const [camera, microphone] = [await tracks.camera?.copy(), await tracks.microphone?.copy()];
      if (!camera && !microphone) return;
      publisher = await openVidu.initPublisherAsync(undefined, {
        videoSource: camera ?? false,
        audioSource: microphone ?? false,
      });
      await session.publish(publisher);
    },
  };
};
