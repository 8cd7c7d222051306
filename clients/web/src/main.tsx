import { Madang } from "@madang/sdk";
import { MadangProvider } from "@madang/sdk/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./ui/base.css";
import "./ui/surfaces.css";
import "./ui/controls.css";
import "./art/art.css";
import { App } from "./app/App";
import { comeBackFromProvider } from "./entry/comeBack";
import { mafia } from "./games/mafia/game";
import { mines } from "./games/mines/game";
import { scriptGame } from "./games/script/game";
import { loadLanguage } from "./i18n";
import { loadSite } from "./lib/site";
import { GamesProvider } from "./shell/games";

/** In the lobby's order. No other file imports a game. */
const games = [mafia, mines];

async function render() {
  const root = document.getElementById("root");
  if (!root) return;
  const madang = new Madang();
  await comeBackFromProvider(madang);
  createRoot(root).render(
    <StrictMode>
      <MadangProvider client={madang}>
        <GamesProvider games={games} scriptGame={scriptGame}>
          <App />
        </GamesProvider>
      </MadangProvider>
    </StrictMode>,
  );
}

// What can't be fetched leaves the page as Madang's own, in English.
loadSite().then(loadLanguage, loadLanguage).then(render, render);
