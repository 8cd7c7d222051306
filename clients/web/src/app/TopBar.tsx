import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character, colorOf } from "../art";
import { Account } from "../entry/Account";
import { useText, useTranslate } from "../i18n";
import { site } from "../lib/site";
import { HelpButton } from "../shell/HelpButton";
import { LanguageButton } from "../shell/LanguageButton";
import { Button, Icon, useStore } from "../ui";
import { pages } from "./pages";

export function TopBar({ current }: { current: string }): ReactElement {
  const t = useText("app");
  const translate = useTranslate();
  const player = usePlayer();
  const { name, logo = "/icon.svg" } = useStore(site);
  const [account, setAccount] = useState(false);
  return (
    <header className="top-bar">
      <a className="logo" href="#/">
        <img src={logo} alt="" height="36" />
        <span>{name ?? "Madang"}</span>
      </a>
      <nav className="row" aria-label={t.menu}>
        {pages.map(
          ({ name, link, open }) =>
            link &&
            (player || open) && (
              <a
                key={name}
                className="button glass small"
                href={`#/${name}`}
                aria-current={name === current ? "page" : undefined}
              >
                <Icon name={link.icon} />
                {translate(link.label)}
              </a>
            ),
        )}
      </nav>
      <HelpButton />
      <LanguageButton />
      {player && (
        <Button
          tone="glass"
          size="small"
          className="me"
          label={t.account({ name: player.nickname })}
          onClick={() => setAccount(true)}
        >
          <Character color={colorOf(player.id)} still />
          <span className="on-wide">{player.nickname}</span>
        </Button>
      )}
      {account && player && <Account player={player} onClose={() => setAccount(false)} />}
    </header>
  );
}
