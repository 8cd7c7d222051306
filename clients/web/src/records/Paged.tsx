import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from "react";
import { useText } from "../i18n";
import { recall, remember } from "../lib/history";
import { Button, Failure, Loading, useAction, useLoad } from "../ui";

interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

interface Props<Item> {
  /** Names the list, so that Back finds as many pages, scrolled as far. */
  name: string;
  /** Wrap it in `useCallback`, and give the list a new key when it changes. */
  load(cursor?: string): Promise<Page<Item>>;
  empty: string;
  children(items: Item[]): ReactNode;
}

/** A list that grows by a page at the press of a button. */
export function Paged<Item>({ name, load, empty, children }: Props<Item>): ReactElement {
  const t = useText("common");
  const loadShown = useCallback(async () => {
    const pages = [await load()];
    for (let cursor; (cursor = pages.at(-1)?.next_cursor);) {
      if (pages.length >= (recall<number>(`${name} pages`) ?? 1)) break;
      pages.push(await load(cursor));
    }
    return pages;
  }, [name, load]);
  const { data: first, error, reload } = useLoad(loadShown);
  const [later, setLater] = useState<Page<Item>[]>([]);
  const action = useAction();
  useEffect(() => {
    const top = recall<number>(`${name} top`);
    if (!first || top === undefined) return;
    scrollTo(0, top);
    remember(`${name} top`, undefined);
  }, [name, first]);
  if (!first) return error ? <Failure error={error} retry={reload} /> : <Loading />;

  const pages = [...first, ...later];
  const items = pages.flatMap((page) => page.items);
  if (items.length === 0) return <p className="soft">{empty}</p>;

  const cursor = pages.at(-1)?.next_cursor;
  async function more(after: string) {
    setLater([...later, await load(after)]);
    remember(`${name} pages`, pages.length + 1);
  }
  return (
    <>
      <div onClickCapture={() => remember(`${name} top`, scrollY)}>{children(items)}</div>
      <Failure error={action.error} />
      {cursor && <Button onClick={() => action.run(() => more(cursor))}>{t.more}</Button>}
    </>
  );
}
