import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import type { PageProps } from "../../shell/game";
import { MessagePage } from "../../shell/MessagePage";
import { Board, Marker } from "./Board";
import { blank } from "./cells";
import { Daily } from "./Daily";
import { fromCode, type Layout } from "./layout";
import { PlayButton } from "./PlayButton";
import { type Settings, shapeOf } from "./settings";
import { BoardForm } from "./Setup";
import "./match.css";

/** `daily`, `coop`, or `board/CODE`. */
export default function Page({ path: [name, code = ""] }: PageProps): ReactElement {
  const t = useText("mines-pages");
  const layout = fromCode(code);
  const content =
    name === "daily" ? (
      <Daily />
    ) : name === "coop" ? (
      <NewCoop />
    ) : (
      layout && <SentBoard {...layout} />
    );
  if (!content) return <MessagePage title={t.badLink} />;
  return <div className="page stack mines-page">{content}</div>;
}

function NewCoop() {
  const t = useText("mines-pages");
  const [settings, setSettings] = useState<Settings>({
    mode: "coop",
    preset: "expert",
    no_guess: true,
  });
  return (
    <>
      <h1>{t.coopTitle}</h1>
      <section className="card stack">
        <p>{t.coopRules}</p>
        <BoardForm settings={settings} onChange={setSettings} />
        <PlayButton tone="primary" icon="people" settings={settings}>
          {t.makeRoom}
        </PlayButton>
      </section>
    </>
  );
}

function SentBoard(layout: Layout) {
  const t = { ...useText("mines-lobby"), ...useText("mines-pages") };
  const shape = shapeOf(layout);
  return (
    <>
      <h1>{t.sentBoard}</h1>
      <section className="card stack">
        <h2>{t.shape({ ...shape })}</h2>
        <div className="replayed-boards">
          <div>
            <Board rows={blank(shape.width, shape.height)} label={t.sentBoard}>
              {layout.start && <Marker at={layout.start} kind="start" />}
            </Board>
          </div>
        </div>
        <p className="soft">{layout.start ? t.sentRules : t.sentRulesNoStart}</p>
        <div className="row wrap center">
          <PlayButton tone="primary" settings={layout}>
            {t.playAlone}
          </PlayButton>
          <PlayButton icon="search" settings={{ ...layout, practice: true }}>
            {t.practice}
          </PlayButton>
          {(["battle", "coop"] as const).map((mode) => (
            <PlayButton key={mode} icon="people" settings={{ ...layout, mode }}>
              {t.modes[mode]}
            </PlayButton>
          ))}
        </div>
      </section>
    </>
  );
}
