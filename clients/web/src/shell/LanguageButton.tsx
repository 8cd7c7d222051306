import { type ReactElement, useState } from "react";
import { chooseLanguage, isModelTranslated, languages, useLanguage, useText } from "../i18n";
import { Button, Dialog, Failure, useAction } from "../ui";
import "./shell.css";

/** In the language itself, where its speakers will look for it. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function LanguageButton(): ReactElement {
  const t = useText("shell");
  const current = useLanguage();
  const [open, setOpen] = useState(false);
  const action = useAction();
  const choose = (language: string) =>
    action.run(() => chooseLanguage(language).then(() => setOpen(false)));
  return (
    <>
      <Button
        tone="glass"
        size="small"
        icon="globe"
        label={`${t.language}: ${languageName(current)}`}
        onClick={() => setOpen(true)}
      >
        <span className="on-wide">{languageName(current)}</span>
      </Button>
      {open && (
        <Dialog title={t.language} onClose={() => setOpen(false)}>
          <div className="stack languages">
            {languages().map((language) => (
              <Button
                key={language}
                aria-pressed={language === current}
                onClick={() => choose(language)}
              >
                <span lang={language}>{languageName(language)}</span>
                {isModelTranslated(language) && <span className="badge">{t.modelTranslated}</span>}
              </Button>
            ))}
            <Failure error={action.error} />
          </div>
        </Dialog>
      )}
    </>
  );
}
