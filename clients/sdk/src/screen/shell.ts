import { useEffect } from "react";
import type { ShellOptions } from "./messages.js";

/** A frame has no origin, and can't know its parent's. The server says who may frame it. */
export function post(message: { type: string; [field: string]: unknown }): void {
  parent.postMessage(message, "*");
}

/** Tells the shell what to show around the screen. Call it in one component. */
export function useShell(options: ShellOptions): void {
  const json = JSON.stringify(options);
  useEffect(() => post({ ...JSON.parse(json), type: "shell" }), [json]);
}
