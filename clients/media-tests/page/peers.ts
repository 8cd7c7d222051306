// Every peer connection that the page makes, whichever library makes it.
export const peers: RTCPeerConnection[] = [];

globalThis.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config?: RTCConfiguration) {
    super(config);
    peers.push(this);
  }
};

/** The statistics of one type, from all that are open. */
export async function statsOf(type: string) {
  const open = peers.filter((it) => it.connectionState !== "closed");
  const reports = await Promise.all(open.map((it) => it.getStats()));
  return reports.flatMap((report) => [...report.values()]).filter((it) => it.type === type);
}

export const network = {
  /** The STUN and TURN servers that the page has been sent to. */
  iceServers: () => peers.flatMap((it) => it.getConfiguration().iceServers ?? []),

  /** The ways by which media travels now, such as `udp 10.77.0.1:7882`. */
  async routes() {
    const inUse = (await statsOf("transport")).map((it) => it.selectedCandidatePairId);
    const pairs = (await statsOf("candidate-pair")).filter((it) => inUse.includes(it.id));
    const ends = (await statsOf("remote-candidate")).filter((end) =>
      pairs.some((it) => it.remoteCandidateId === end.id),
    );
    return [...new Set(ends.map((it) => `${it.protocol} ${it.address}:${it.port}`))];
  },
};
