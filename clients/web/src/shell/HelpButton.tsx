import type { Room } from "@madang/sdk";
import { type ReactElement, Suspense, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { Button, Choice, Dialog, Loading } from "../ui";
import { useGames } from "./games";

/** It opens at the game of `room`, or else at the first. */
export function HelpButton({ room }: { room?: Room }): ReactElement {
  const t = useText("shell");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="glass" size="small" icon="book" label={t.help} onClick={() => setOpen(true)}>
        <span className="on-wide">{t.help}</span>
      </Button>
      {open && (
        <Dialog title={t.help} wide onClose={() => setOpen(false)}>
          <Help room={room} />
        </Dialog>
      )}
    </>
  );
}

function Help({ room }: { room?: Room }) {
  const t = useText("shell");
  const translate = useTranslate();
  const { playable, placeholder } = useGames();
  const [id, setId] = useState(room?.game as string | undefined);
  if (!playable) return placeholder;
  const game = playable.find((it) => it.id === id) ?? playable[0];
  if (!game) return <p>{t.noGames}</p>;
  return (
    <div className="stack">
      <Choice
        label={t.game}
        hideLabel
        value={game.id}
        options={playable.map((it) => ({ value: it.id, label: translate(it.name) }))}
        onChange={setId}
      />
      <Suspense fallback={<Loading />}>
        <game.Help
          card={game.card}
          settings={room?.game === game.id ? room.effective_settings : undefined}
        />
      </Suspense>
    </div>
  );
}
