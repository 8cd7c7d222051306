// The SDK's example for LiveKit's React components, as the page's player.
import { MadangProvider } from "@madang/sdk/react";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import { Call } from "../../sdk/examples/LiveKitCall";
import { madang } from "./player";

export function showExample(roomId: string) {
  const root = createRoot(document.body.appendChild(document.createElement("main")));
  root.render(createElement(MadangProvider, { client: madang }, createElement(Call, { roomId })));
}
