import type { ReactElement } from "react";
import { language, useLanguage, useText } from "../i18n";
import { Button } from "../ui";
import { text } from "./text";

export function LanguageButton(): ReactElement {
  const other = useLanguage() === "en" ? "ko" : "en";
  return (
    <Button tone="glass" size="small" lang={other} onClick={() => language.set(other)}>
      {useText(text).otherLanguage}
    </Button>
  );
}
