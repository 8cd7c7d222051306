import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, Suspense, useEffect, useRef } from "react";
import { Scene } from "../art";
import { Entry } from "../entry/Entry";
import { NewRecoveryCode } from "../entry/Recovery";
import { useLanguage, useText } from "../i18n";
import { usePath } from "../lib/router";
import { SanctionNotice } from "../moderation/Notices";
import { useBlocks } from "../moderation/silence";
import { OwnRoom } from "../room/OwnRoom";
import { OwnTicket } from "../room/queue/OwnTicket";
import { RoomPage } from "../room/RoomPage";
import { MessagePage } from "../shell/MessagePage";
import { Loading } from "../ui";
import { Confirmation } from "../ui/confirm";
import { Toasts } from "../ui/notices";
import { ErrorBoundary } from "./ErrorBoundary";
import { Footer } from "./Footer";
import { pages } from "./pages";
import { TopBar } from "./TopBar";
import "./app.css";

export function App(): ReactElement {
  const path = usePath();
  const [, name = "", id = ""] = path.split("/");
  const player = usePlayer();
  useBlocks();
  const language = useLanguage();
  const t = useText("app");
  const firstPath = useRef(path);
  const page = pages.find((it) => it.name === name);

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useEffect(() => {
    if (path === firstPath.current) return;
    firstPath.current = "";
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      {player && <OwnRoom key={player.id} shown={name === "room" ? id : undefined} />}
      {player && <OwnTicket key={`ticket ${player.id}`} />}
      <ErrorBoundary key={name}>
        {name === "room" && player ? (
          <RoomPage key={`${player.id} ${id}`} id={id} />
        ) : (
          <>
            <Scene />
            <TopBar current={name} />
            <main tabIndex={-1}>
              {player && <SanctionNotice key={player.id} />}
              <Suspense fallback={<Loading />}>
                {!player && !page?.open ? (
                  <Entry invited={name === "join" || name === "room"} />
                ) : page ? (
                  <page.Content id={id} />
                ) : (
                  <MessagePage title={t.lost} />
                )}
              </Suspense>
            </main>
            <Footer />
          </>
        )}
      </ErrorBoundary>
      <Confirmation />
      <NewRecoveryCode />
      <Toasts />
    </>
  );
}
