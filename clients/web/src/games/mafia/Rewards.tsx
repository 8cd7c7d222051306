import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { useText, useTranslate } from "../../i18n";
import { useCatalogue } from "../../records/catalogue";
import { Icon, useLoad } from "../../ui";

/** A result is stored a moment after the players have it. */
const RETRY_MS = 1000;
const MAX_TRIES = 10;

/** The rating and the trophies that a match gave its player, if any. */
export function Rewards(props: { matchId: string; playerId: string }): ReactElement | null {
  const t = useText("records");
  const translate = useTranslate();
  const madang = useMadang();
  const id = props.matchId;
  const { data, error, reload } = useLoad(
    useCallback(() => madang.get("/matches/{id}", { path: { id } }), [madang, id]),
  );
  const trophies = useCatalogue().data?.trophies ?? [];
  const [tries, setTries] = useState(1);
  useEffect(() => {
    if (!error || tries >= MAX_TRIES) return;
    const timer = setTimeout(() => {
      setTries(tries + 1);
      reload();
    }, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, tries, reload]);

  const own = data?.players.find((it) => it.player_id === props.playerId);
  if (!own || (!own.rating && !own.trophies.length)) return null;
  const gain = own.rating ? own.rating.after - own.rating.before : 0;
  return (
    <p className="row wrap center rewards">
      {own.rating && (
        <span className="badge jade">
          {t.rating} {own.rating.after} ({gain < 0 ? "−" : "+"}
          {Math.abs(gain)})
        </span>
      )}
      {trophies
        .filter((trophy) => own.trophies.includes(trophy.id))
        .map((trophy) => (
          <span key={trophy.id} className="badge lilac" title={translate(trophy.description)}>
            <Icon name="trophy" /> {translate(trophy.name)}
          </span>
        ))}
    </p>
  );
}
