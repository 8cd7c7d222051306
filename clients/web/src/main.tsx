import { Madang } from "@madang/sdk";
import { MadangProvider } from "@madang/sdk/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./ui/base.css";
import "./ui/surfaces.css";
import "./ui/controls.css";
import "./art/art.css";
import { App } from "./app/App";

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <MadangProvider client={new Madang()}>
        <App />
      </MadangProvider>
    </StrictMode>,
  );
}
