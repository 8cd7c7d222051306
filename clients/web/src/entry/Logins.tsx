import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useLanguage, useText } from "../i18n";
import { Button, Failure, Loading, useAction, useLoad } from "../ui";

export function Logins(): ReactElement {
  const t = useText("entry");
  const language = useLanguage();
  const madang = useMadang();
  const { data, error, reload } = useLoad(useCallback(() => madang.get("/me/logins"), [madang]));
  const action = useAction();
  if (!data) return error ? <Failure error={error} retry={reload} /> : <Loading />;

  const end = (call: () => Promise<unknown>) => action.run(() => call().finally(reload));
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ul className="stack logins">
        {data.items.map(({ id, device, current, refreshed_at }) => (
          <li key={id} className="row spread">
            <p>
              <b>{device ?? t.unknownDevice}</b>
              <small className="soft">{t.lastUsed({ when: dates.format(refreshed_at) })}</small>
            </p>
            {current ? (
              <span className="badge gold">{t.thisDevice}</span>
            ) : (
              <Button
                size="small"
                onClick={() => end(() => madang.delete("/me/logins/{id}", { path: { id } }))}
              >
                {t.signOut}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Failure error={action.error} />
      {data.items.length > 1 && (
        <Button tone="danger" onClick={() => end(() => madang.delete("/me/logins"))}>
          {t.signOutOthers}
        </Button>
      )}
    </>
  );
}
