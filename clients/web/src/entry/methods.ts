import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useCallback } from "react";
import { useLoad } from "../ui";

export type Methods = Schemas["SignInMethods"];
export type Provider = Schemas["SignInProvider"];

/** The ways in that this server offers. */
export function useMethods(): ReturnType<typeof useLoad<Methods>> {
  const madang = useMadang();
  return useLoad(useCallback(() => madang.get("/auth/methods"), [madang]));
}
