/** A stream of these tracks. It is `old` if that has just them, since a new one restarts its player. */
export function streamOf(tracks: MediaStreamTrack[], old?: MediaStream | null): MediaStream | null {
  if (tracks.length === 0) return null;
  const had = old?.getTracks() ?? [];
  const isSame = tracks.length === had.length && tracks.every((track) => had.includes(track));
  return old && isSame ? old : new MediaStream(tracks);
}
