import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, Suspense, useState } from "react";
import { Character, colorOf } from "../art";
import { Account } from "../entry/Account";
import { language, useLanguage, useText } from "../i18n";
import { Button, Choice, Dialog, Failure, Icon, Loading } from "../ui";
import { gameOf, games, useCard } from "./games";
import { pages } from "./pages";
import { text } from "./text";

export function TopBar({ current }: { current: string }): ReactElement {
  const t = useText(text);
  const lang = useLanguage();
  const player = usePlayer();
  const [account, setAccount] = useState(false);
  return (
    <header className="top-bar">
      <a className="logo" href="#/">
        <img src="/icon.svg" alt="" width="36" height="36" />
        <span>Madang</span>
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
                {link.label[lang]}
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
          label={t.account(player.nickname)}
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

export function LanguageButton(): ReactElement {
  const other = useLanguage() === "en" ? "ko" : "en";
  return (
    <Button tone="glass" size="small" lang={other} onClick={() => language.set(other)}>
      {useText(text).otherLanguage}
    </Button>
  );
}

export function HelpButton({ game = "mafia" }: { game?: string }): ReactElement {
  const t = useText(text);
  const lang = useLanguage();
  const [shown, setShown] = useState<string | null>(null);
  return (
    <>
      <Button tone="glass" size="small" icon="book" label={t.help} onClick={() => setShown(game)}>
        <span className="on-wide">{t.help}</span>
      </Button>
      {shown && (
        <Dialog title={t.help} wide onClose={() => setShown(null)}>
          <div className="stack">
            <Choice
              label={t.game}
              hideLabel
              value={shown}
              options={games.map(({ id, name }) => ({ value: id, label: name[lang] }))}
              onChange={setShown}
            />
            <Help id={shown} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Help({ id }: { id: string }) {
  const { card, error, reload } = useCard(id);
  const game = gameOf(id);
  if (!card || !game) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  return (
    <Suspense fallback={<Loading />}>
      <game.Help card={card} />
    </Suspense>
  );
}
