import type { Schemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { useLanguage, useText } from "../i18n";
import { usePath } from "../lib/router";
import { site } from "../lib/site";
import { LanguageButton } from "../shell/LanguageButton";
import { Button, Icon, useLoad, useStore } from "../ui";
import { Confirmation } from "../ui/confirm";
import { Toasts } from "../ui/notices";
import { StaffContext, useFresh } from "./data";
import { NotStaff, SignIn, SignOut } from "./Entrance";
import { Await, Page } from "./parts";
import { sections } from "./sections";

/** The server checks rights at each call. This only keeps the menu in step. */
const RIGHTS_MS = 30_000;

export function Console(): ReactElement {
  const player = usePlayer();
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      {player ? <SignedIn key={player.id} /> : <SignIn />}
      <Confirmation />
      <Toasts />
    </>
  );
}

function SignedIn(): ReactElement {
  const madang = useMadang();
  const loadMe = useCallback(() => madang.get("/me"), [madang]);
  const loaded = useFresh(loadMe, RIGHTS_MS);
  const me = loaded.data;
  if (!me) return <Await of={loaded}>{() => null}</Await>;
  return me.rights.length ? <Layout me={me} /> : <NotStaff me={me} />;
}

function Layout({ me }: { me: Schemas["Me"] }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const games = useLoad(useCallback(() => madang.get("/games"), [madang])).data?.items ?? [];
  const { name: siteName, logo = "/icon.svg" } = useStore(site);
  const path = usePath();
  const [, name, id] = path.split("/");
  const allowed = sections.filter((it) => me.rights.includes(it.name));
  const section = name ? allowed.find((it) => it.name === name) : allowed[0];
  const [isMenuOpen, setMenuOpen] = useState(false);
  const firstPath = useRef(path);
  useEffect(() => {
    if (path === firstPath.current) return;
    firstPath.current = "";
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <StaffContext value={{ id: me.id, rights: me.rights, games }}>
      <div className="console">
        <header className={isMenuOpen ? "side open" : "side"}>
          <div className="row spread">
            <a className="brand" href="#/">
              <img src={logo} alt="" height="32" />
              <span>
                {siteName ?? "Madang"} <small>{t.console}</small>
              </span>
            </a>
            <Button
              tone="glass"
              size="small"
              className="menu-button"
              aria-expanded={isMenuOpen}
              onClick={() => setMenuOpen(!isMenuOpen)}
            >
              {t.menu}
            </Button>
          </div>
          <nav aria-label={t.menu}>
            {allowed.map((it) => (
              <a
                key={it.name}
                href={`#/${it.name}`}
                aria-current={it === section ? "page" : undefined}
                onClick={() => setMenuOpen(false)}
              >
                <Icon name={it.icon} />
                {t.sections[it.name]}
              </a>
            ))}
          </nav>
          <div className="row wrap own">
            <bdi>{me.nickname}</bdi>
            <a className="button glass small" href="/">
              {t.toGames}
            </a>
            <LanguageButton />
            <SignOut me={me} />
          </div>
        </header>
        <main key={path} tabIndex={-1}>
          {!section ? (
            <Page title={t.noPage}>
              <p>{t.noPageHint}</p>
            </Page>
          ) : id && section.One ? (
            <section.One id={id} />
          ) : (
            <section.All />
          )}
        </main>
      </div>
    </StaffContext>
  );
}
