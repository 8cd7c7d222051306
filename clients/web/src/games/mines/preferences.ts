import { createStore } from "../../ui";

/** Whether a right click goes from a flag to `?`, or straight back to a covered cell. */
export const questionMarks = createStore(true, {
  key: "madang.mines.questionMarks",
  accepts: (value) => typeof value === "boolean",
});
