import { Madang } from "@madang/sdk";
import { MadangProvider } from "@madang/sdk/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "../ui/base.css";
import "../ui/surfaces.css";
import "../ui/controls.css";
import { loadLanguage, loadTexts } from "../i18n";
import { loadSite } from "../lib/site";
import { Console } from "./Console";
import "./console.css";

function render() {
  const root = document.getElementById("root");
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <MadangProvider client={new Madang()}>
        <Console />
      </MadangProvider>
    </StrictMode>,
  );
}

Promise.allSettled([loadTexts("console"), loadSite().then(loadLanguage, loadLanguage)]).then(
  render,
);
