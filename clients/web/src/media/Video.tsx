import { useVideo } from "@madang/sdk/react";
import type { ReactElement } from "react";

/** Silent: sound is played once for the whole room, whichever tiles are on the screen. */
export function Video(props: { stream: MediaStream; mirrored?: boolean }): ReactElement {
  const className = props.mirrored ? "video mirrored" : "video";
  return <video ref={useVideo(props.stream)} className={className} aria-hidden />;
}
