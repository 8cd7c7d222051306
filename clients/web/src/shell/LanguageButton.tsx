import type { ReactElement } from "react";
import { chooseLanguage, languages, useLanguage } from "../i18n";
import { Button, toastError } from "../ui";

export function LanguageButton(): ReactElement {
  const next = languages[languages.indexOf(useLanguage()) + 1] ?? "en";
  return (
    <Button
      tone="glass"
      size="small"
      lang={next}
      onClick={() => chooseLanguage(next).catch(toastError)}
    >
      {new Intl.DisplayNames(next, { type: "language" }).of(next)}
    </Button>
  );
}
