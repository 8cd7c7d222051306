import type { ReactElement } from "react";
import { dictionary, useText } from "../../i18n";
import { Board } from "./Board";
import "./match.css";

const EXAMPLE = ["001F.", "0012.", "0001?", "1101.", ".101."];

const text = dictionary(
  {
    example: "An example board",
    topics: [
      ["Goal", "Open every cell without a mine. A number counts the mines that touch it."],
      [
        "Mouse",
        "Left opens, and right flags. To open all around a number whose mines are flagged, click it: with the left, the middle or both buttons.",
      ],
      ["Touch", "Tap to open, and hold to flag. Flag mode swaps the two. Drag to pan a big board."],
      ["Keyboard", "Arrows move, Space opens, F flags, and F2 starts again."],
      [
        "Battle",
        "Everyone gets the same board, and it needs no guess. A mine freezes you for 5 seconds. The first to clear it wins.",
      ],
    ],
  },
  {
    example: "예시 판",
    topics: [
      ["목표", "지뢰가 없는 칸을 모두 여세요. 숫자는 맞닿은 지뢰의 수입니다."],
      [
        "마우스",
        "왼쪽 버튼으로 열고 오른쪽 버튼으로 깃발을 꽂습니다. 깃발을 다 꽂은 숫자를 왼쪽, 가운데 또는 양쪽 버튼으로 누르면 주변이 한꺼번에 열립니다.",
      ],
      [
        "터치",
        "누르면 열고, 길게 누르면 깃발을 꽂습니다. 깃발 모드에서는 반대입니다. 큰 판은 끌어서 움직이세요.",
      ],
      ["키보드", "방향키로 움직이고 Space로 엽니다. F는 깃발, F2는 새 게임입니다."],
      [
        "대전",
        "찍지 않고 풀 수 있는 같은 판으로 겨룹니다. 지뢰를 밟으면 5초 동안 얼고, 먼저 다 여는 사람이 이깁니다.",
      ],
    ],
  },
);

export default function Help(): ReactElement {
  const t = useText(text);
  return (
    <div className="mines-help">
      <Board rows={EXAMPLE} label={t.example} />
      <dl className="stack">
        {t.topics.map(([topic, advice]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{advice}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
