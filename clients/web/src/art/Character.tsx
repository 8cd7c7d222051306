import type { CSSProperties, ReactElement, ReactNode } from "react";
import { accessories } from "./accessories";
import { Face, type Mood } from "./Face";
import { defaultTheme, type Theme } from "./theme";

interface Props {
  theme?: Theme;
  /** The member's colour. It also picks an accessory, so that colour is not the only difference. */
  color: string;
  mood?: Mood;
  /** With a sly face, and the theme's other body. */
  villain?: boolean;
  /** Worn in place of the accessory. The head's top is at (60, 26) in a 120 by 120 box. */
  costume?: ReactNode;
  /** For the many small ones in lists. */
  still?: boolean;
}

/** A player's character. It is decoration: put the name beside it. It fills its container's width. */
export function Character(props: Props): ReactElement {
  const { theme = defaultTheme, color, mood = "idle", villain = false, costume, still } = props;
  const Body = (villain && theme.VillainBody) || theme.Body;
  const seed = hash(color);
  const style = { "--skin": color, "--lag": `${-(seed % 37) / 10}s` } as CSSProperties;
  return (
    <svg
      className={`character drawing ${mood}${still ? " still" : ""}`}
      viewBox="0 0 120 120"
      style={style}
      aria-hidden
    >
      <Body />
      <Face mood={mood} sly={villain} whiskered={theme.whiskered ?? false} />
      {mood === "ghost" ? (
        <ellipse cx="60" cy="10" rx="19" ry="5" stroke="var(--gold)" strokeWidth="4.5" />
      ) : (
        (costume ?? (!villain && accessories[seed % accessories.length]))
      )}
    </svg>
  );
}

/** A steady colour for a player outside a room, where the server has given none. */
export function colorOf(id: string): string {
  const colors = ["#ff8552", "#5aa9f5", "#4fc977", "#f2c230", "#b57be0", "#35c9d0", "#f58fc2"];
  return colors[hash(id) % colors.length] ?? "#ff8552";
}

function hash(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
}
