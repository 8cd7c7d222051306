import { type ReactElement, type ReactNode, useCallback, useState } from "react";
import { useText } from "../i18n";
import { Button, Failure, Loading, useAction, useLoad } from "../ui";

interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

interface Props<Item> {
  /** Wrap it in `useCallback`, and give the list a new key when it changes. */
  load(cursor?: string): Promise<Page<Item>>;
  empty: string;
  children(items: Item[]): ReactNode;
}

/** A list that grows by a page at the press of a button. */
export function Paged<Item>({ load, empty, children }: Props<Item>): ReactElement {
  const t = useText("common");
  const { data: first, error, reload } = useLoad(useCallback(() => load(), [load]));
  const [later, setLater] = useState<Page<Item>[]>([]);
  const action = useAction();
  if (!first) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  if (first.items.length === 0) return <p className="soft">{empty}</p>;

  const cursor = (later.at(-1) ?? first).next_cursor;
  const more = async (after: string) => setLater([...later, await load(after)]);
  return (
    <>
      {children([first, ...later].flatMap((page) => page.items))}
      <Failure error={action.error} />
      {cursor && <Button onClick={() => action.run(() => more(cursor))}>{t.more}</Button>}
    </>
  );
}
