import type { ReactElement } from "react";
import { useText } from "../../i18n";
import type { MatchProps } from "../../shell/game";
import { Button } from "../../ui";
import { Field, type MinesView } from "./Field";
import { HintMarkers } from "./Practice";
import { SoloResult } from "./SoloResult";

/** Someone else's solo game, live. */
export function Watching({ room, view, onDone }: MatchProps & { view: MinesView }): ReactElement {
  const t = useText("mines");
  const { board, result, hint, rivals } = view;
  return (
    <div className="solo stack">
      {board ? (
        <Field
          roomId={room.id}
          view={view}
          board={board}
          focusKey={view.match_id}
          centre={<bdi className="time-left">{rivals[0]?.nickname}</bdi>}
          markers={hint && <HintMarkers hint={hint} />}
        />
      ) : (
        view.daily && <p className="panel">{t.dailyUnwatched}</p>
      )}
      {result && "ranked" in result && (
        <SoloResult key={view.match_id} view={view} result={result}>
          <Button icon="people" onClick={onDone}>
            {t.toRoom}
          </Button>
        </SoloResult>
      )}
    </div>
  );
}
