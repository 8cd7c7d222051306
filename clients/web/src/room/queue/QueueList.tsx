import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { languages, useLanguage, useText } from "../../i18n";
import { devices } from "../../media/devices";
import { useGames } from "../../shell/games";
import { languageName } from "../../shell/LanguageButton";
import { Button, Choice, Dialog, Failure, Loading, useAction, useLoad } from "../../ui";
import { unlockAudio } from "../attention";
import { useQueueName } from "./names";
import { changeTicket } from "./ticket";
import "./queue.css";

const REFRESH_MS = 3000;

interface Props {
  title: string;
  partySize?: number;
  onClose(): void;
}

export default function QueueList({ title, partySize, onClose }: Props): ReactElement {
  const t = useText("queues");
  const madang = useMadang();
  const { playableOf } = useGames();
  const nameOf = useQueueName();
  const action = useAction();
  const [language, setLanguage] = useState(useLanguage());
  const load = useCallback(() => madang.get("/queues"), [madang]);
  const { data, error, reload } = useLoad(load, REFRESH_MS);
  const queues = data?.items.filter((queue) => playableOf(queue.game));

  async function join(id: string) {
    unlockAudio();
    const body = { language, party: Boolean(partySize), ...devices.get() };
    await changeTicket(madang.post("/queues/{id}/join", { path: { id }, body }));
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <div className="stack">
        <p className="soft">{partySize ? t.partyHint({ count: partySize }) : t.hint}</p>
        <Choice
          label={t.language}
          value={language}
          options={languages().map((value) => ({ value, label: languageName(value) }))}
          onChange={setLanguage}
        />
        <Failure error={action.error} />
        {!queues && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
        {queues?.length === 0 && <p>{t.none}</p>}
        <ul className="queues">
          {queues?.map((queue) => (
            <li key={queue.id} className="row spread">
              <div>
                <b>{nameOf(queue)}</b>
                <p className="soft">
                  {t.waiting({ count: queue.waiting })} ·{" "}
                  {queue.min_players < queue.max_players
                    ? t.sizes({ min: queue.min_players, max: queue.max_players })
                    : t.size({ count: queue.max_players })}
                </p>
              </div>
              <Button
                tone="primary"
                size="small"
                label={t.joinNamed({ queue: nameOf(queue) })}
                onClick={() => action.run(() => join(queue.id))}
              >
                {t.join}
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
