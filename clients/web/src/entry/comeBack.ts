import type { Madang } from "@madang/sdk";
import { currentTexts } from "../i18n";
import { toast, toastError } from "../ui";

/** Finishes a sign-in if the browser has just come back from a provider, and says how it went. */
export async function comeBackFromProvider(madang: Madang): Promise<void> {
  try {
    const player = await madang.finishProviderSignIn();
    if (player) toast(currentTexts().entry.signedInAs({ name: player.nickname }));
  } catch (error) {
    toastError(error);
  }
}
