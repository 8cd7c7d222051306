// LiveKit's ready-made conference screen.
import { LiveKitRoom, VideoConference } from "@livekit/components-react";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

export function showConference(serverUrl: string, token: string) {
  const room = { serverUrl, token, video: true, audio: true };
  const root = createRoot(document.body.appendChild(document.createElement("main")));
  root.render(createElement(LiveKitRoom, room, createElement(VideoConference)));
}
