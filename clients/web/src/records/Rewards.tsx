import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { Icon, useLoad } from "../ui";
import { useCatalogue } from "./catalogue";
import { RatedNote, RatingBadge } from "./Rating";
import { PlacesNow } from "./Seasons";
import "./rewards.css";

/** A result is stored a moment after the players have it. */
const RETRY_MS = 1000;
const MAX_TRIES = 10;

/** The rating and the trophies that a match gave its player, and why it was not rated. */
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
  if (!data || !own) return null;
  const earned = trophies.filter((trophy) => own.trophies.includes(trophy.id));
  return (
    <div className="rewards">
      {(own.rating || earned.length > 0) && (
        <p className="row wrap center">
          {own.rating && <RatingBadge rating={own.rating} />}
          {earned.map((trophy) => (
            <span key={trophy.id} className="badge lilac" title={translate(trophy.description)}>
              <Icon name="trophy" /> {translate(trophy.name)}
            </span>
          ))}
        </p>
      )}
      {own.rating?.capped && <p className="panel">{t.capped}</p>}
      {data.unrated_reason && <RatedNote reason={data.unrated_reason} />}
      {data.seasons.length > 0 && <PlacesNow playerId={own.player_id} seasons={data.seasons} />}
    </div>
  );
}
