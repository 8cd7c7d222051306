import type { ReactElement } from "react";
import { useText, useTranslate } from "../i18n";
import { site } from "../lib/site";
import { useStore } from "../ui";

/** The site's own links. Each opens a new tab, so that the player stays in their room. */
export function Footer(): ReactElement | null {
  const t = useText("app");
  const translate = useTranslate();
  const { links } = useStore(site);
  if (!links?.length) return null;
  return (
    <footer className="site-links">
      <nav className="row wrap center" aria-label={t.links}>
        {links.map(({ label, url }, index) => (
          <a key={index} className="button glass small" href={url} target="_blank" rel="noreferrer">
            {translate(label)}
          </a>
        ))}
      </nav>
    </footer>
  );
}
