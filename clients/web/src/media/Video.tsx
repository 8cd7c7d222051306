import { type ReactElement, useEffect, useRef } from "react";

/** Silent: sound is played once for the whole room, whichever tiles are on the screen. */
export function Video(props: { stream: MediaStream; mirrored?: boolean }): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = props.stream;
  }, [props.stream]);
  const className = props.mirrored ? "video mirrored" : "video";
  return <video ref={video} className={className} autoPlay playsInline muted aria-hidden />;
}
