import { Madang } from "@madang/sdk";
import { MadangProvider } from "@madang/sdk/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import english from "../../locales/en/console.ftl?raw";
import "../ui/base.css";
import "../ui/surfaces.css";
import "../ui/controls.css";
import { addFeature, loadLanguage } from "../i18n";
import { loadSite } from "../lib/site";
import { Console } from "./Console";
import "./console.css";

const translations = import.meta.glob<string>(
  ["../../locales/*/console.ftl", "!../../locales/en/*"],
  { query: "?raw", import: "default" },
);
addFeature("console", english, translations);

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

loadSite().then(loadLanguage, loadLanguage).then(render, render);
