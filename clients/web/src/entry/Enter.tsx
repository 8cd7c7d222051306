import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useText } from "../i18n";
import { navigate, usePath } from "../lib/router";
import { Button, Failure, Loading, useAction } from "../ui";

/** `#/enter/TICKET/room/ID`: a site's link, which signs its user in and goes on to a page. */
export function Enter({ id: ticket }: { id: string }): ReactElement {
  const t = { ...useText("common"), ...useText("entry") };
  const madang = useMadang();
  const next = `/${usePath().split("/").slice(3).join("/")}`;
  // Anyone can send a link, and a guest who is replaced has no way back.
  const [mustAsk] = useState(() => madang.player?.guest);
  const { run, error, busy } = useAction();
  const enter = () =>
    run(async () => {
      await madang.post("/auth/ticket", { body: { ticket } });
      navigate(next, { replace: true });
    });
  const tried = useRef("");
  useEffect(() => {
    if (mustAsk || tried.current === ticket) return;
    tried.current = ticket;
    enter();
  });

  if (busy || !(mustAsk || error)) return <Loading />;
  return (
    <div className="page entry">
      <section className="card stack">
        <h2>{t.signIn}</h2>
        {error ? <Failure error={error} /> : <p>{t.guestLeftBehind}</p>}
        <div className="row wrap end">
          <Button onClick={() => navigate(next, { replace: true })}>{t.goOnWithout}</Button>
          <Button tone="primary" onClick={enter}>
            {error ? t.retry : t.signIn}
          </Button>
        </div>
      </section>
    </div>
  );
}
