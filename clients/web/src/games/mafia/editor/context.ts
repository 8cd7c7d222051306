import { createContext, useContext } from "react";
import type { GameCard } from "../../../shell/game";
import type { Role, RoleInfo } from "../roles";
import type { Definition } from "../vocabulary";

/** What every form of the editor needs. */
export interface Editing {
  /** With the pack's roles. */
  card: GameCard;
  roleOf(role: Role): RoleInfo;
  library: Definition[];
  /** The one in which names and descriptions are being written. */
  language: string;
  /** Where the server found the pack at fault, such as `roles[0].abilities[1].limits.uses`. */
  faultAt: string | undefined;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("this component belongs inside the role editor");
  return editing;
}
