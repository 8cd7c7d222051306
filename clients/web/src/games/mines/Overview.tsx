import { type PointerEvent, type ReactElement, type RefObject } from "react";
import { useEffect, useMemo, useState } from "react";
import { useText } from "../../i18n";
import { Button } from "../../ui";
import type { Rows } from "./cells";
import { overflows, toggleWhole } from "./viewport";

/** The part of the board that is in view, in shares of its width and height. */
interface Window {
  box: [x: number, y: number, width: number, height: number];
  isPartial: boolean;
  isZoomed: boolean;
}

function useWindow(ref: RefObject<HTMLElement | null>): Window | undefined {
  const [shown, setShown] = useState<Window>();
  useEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    const measure = () => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
      const [x, y] = [scrollLeft / scrollWidth, scrollTop / scrollHeight];
      setShown({
        box: [x, y, clientWidth / scrollWidth, clientHeight / scrollHeight],
        isPartial: overflows(frame),
        isZoomed: frame.style.getPropertyValue("--zoomed") !== "",
      });
    };
    const observer = new ResizeObserver(measure);
    [frame, ...frame.children].forEach((element) => observer.observe(element));
    frame.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      frame.removeEventListener("scroll", measure);
    };
  }, [ref]);
  return shown;
}

/** An SVG path over the cells that match. */
function pathOf(rows: Rows, letters: RegExp): string {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(letters)].map(
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return runs.join("");
}

interface Props {
  rows: Rows;
  frame: RefObject<HTMLElement | null>;
}

/** A map of a board that is not wholly in view. Pressing it goes there. */
export function Overview({ rows, frame }: Props): ReactElement | null {
  const t = useText("mines");
  const shown = useWindow(frame);
  const isNeeded = shown?.isPartial || shown?.isZoomed;
  const paths = useMemo(
    () => isNeeded && { open: pathOf(rows, /\d+/g), flags: pathOf(rows, /[FX*]+/g) },
    [rows, isNeeded],
  );
  if (!shown || !paths) return null;
  const [across, down] = [rows[0]?.length ?? 1, rows.length];
  const [x, y, width, height] = shown.box;

  function goTo(event: PointerEvent) {
    const [board, map] = [frame.current, event.currentTarget.getBoundingClientRect()];
    if (!board || !event.buttons) return;
    board.scrollTo(
      ((event.clientX - map.x) / map.width) * board.scrollWidth - board.clientWidth / 2,
      ((event.clientY - map.y) / map.height) * board.scrollHeight - board.clientHeight / 2,
    );
  }

  return (
    <div className="overview row center">
      <svg
        role="img"
        aria-label={t.overview}
        viewBox={`0 0 ${across} ${down}`}
        preserveAspectRatio="none"
        style={{ aspectRatio: across / down }}
        onPointerDown={goTo}
        onPointerMove={goTo}
      >
        <path d={paths.open} />
        <path d={paths.flags} className="flags" />
        <rect x={x * across} y={y * down} width={width * across} height={height * down} />
      </svg>
      <Button
        size="small"
        icon={shown.isPartial ? "minus" : "plus"}
        onClick={() => frame.current && toggleWhole(frame.current)}
      >
        {shown.isPartial ? t.wholeBoard : t.usualSize}
      </Button>
    </div>
  );
}
