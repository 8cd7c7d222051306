import { useEffect, useState } from "react";
import { Media, NO_MEDIA, type MediaOptions, type MediaState } from "../media/media.js";
import { useConnection } from "./shared.js";
import { useSubscription } from "./subscription.js";

/** The room's video and sound. Call it in one component: each call joins the media rooms anew. */
export function useMedia(roomId: string, options: MediaOptions = {}): MediaState {
  const { camera, microphone, disguise } = options;
  const connection = useConnection(roomId);
  const [media, setMedia] = useState<Media | null>(null);

  useEffect(() => {
    const opened = connection && new Media(connection);
    setMedia(opened);
    return () => opened?.close();
  }, [connection]);
  useEffect(
    () => media?.update({ camera, microphone, disguise }),
    [media, camera, microphone, disguise],
  );

  return useSubscription(media, NO_MEDIA);
}
