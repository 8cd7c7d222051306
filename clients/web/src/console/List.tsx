import { type ReactElement, type ReactNode, useCallback, useState } from "react";
import { useText } from "../i18n";
import { recall, remember } from "../lib/history";
import { Button } from "../ui";
import { useFresh } from "./data";
import { Await } from "./parts";

/** A column without a heading holds a row's buttons. */
export type Column<Item> = [heading: string, cell: (item: Item) => ReactNode];

interface TableProps<Item> {
  items: Item[];
  idOf(item: Item): string;
  columns: Column<Item>[];
}

/** On a phone each row is a card, so the roles are spelled out: its `display` would drop them. */
export function Table<Item>({ items, idOf, columns }: TableProps<Item>): ReactElement {
  const t = useText("console");
  return (
    <table className="table" role="table">
      <thead role="rowgroup">
        <tr role="row">
          {columns.map(([heading]) => (
            <th key={heading} role="columnheader">
              {heading || <span className="sr-only">{t.actions}</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody role="rowgroup">
        {items.map((item) => (
          <tr key={idOf(item)} role="row">
            {columns.map(([heading, cell]) => (
              <td key={heading} role="cell" data-heading={heading}>
                <div>{cell(item)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ListProps<Item> extends Omit<TableProps<Item>, "items"> {
  /** Names the list with its filters. Another name starts at the first page. */
  name: string;
  /** Wrap it in `useCallback`. */
  load(cursor?: string): Promise<{ items: Item[]; next_cursor: string | null }>;
  empty: string;
  refreshMs?: number;
}

/** One page of a list at a time. Back and a reload find the same page. */
export function List<Item>(props: ListProps<Item>): ReactElement {
  return <Pages key={props.name} {...props} />;
}

function Pages<Item>({ name, load, empty, refreshMs, ...table }: ListProps<Item>): ReactElement {
  const t = useText("console");
  const [wanted, setWanted] = useState(recall<string[]>(name) ?? []);
  const loadPage = useCallback(
    async () => ({ ...(await load(wanted.at(-1))), cursors: wanted }),
    [load, wanted],
  );
  const turnTo = (cursors: string[]) => {
    remember(name, cursors);
    setWanted(cursors);
  };
  return (
    <Await of={useFresh(loadPage, refreshMs)}>
      {({ items, next_cursor: next, cursors }) => (
        <>
          {items.length ? <Table items={items} {...table} /> : <p className="box soft">{empty}</p>}
          {(next || cursors.length > 0) && (
            <div className="row end">
              <span className="soft" role="status">
                {t.pageNumber({ number: cursors.length + 1 })}
              </span>
              <Button
                size="small"
                icon="back"
                label={t.previousPage}
                aria-disabled={cursors.length === 0}
                onClick={() => turnTo(cursors.slice(0, -1))}
              />
              <Button
                size="small"
                icon="next"
                label={t.nextPage}
                aria-disabled={!next}
                onClick={() => next && turnTo([...cursors, next])}
              />
            </div>
          )}
        </>
      )}
    </Await>
  );
}
