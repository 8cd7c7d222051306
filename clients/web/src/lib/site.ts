// The site's own name, logo, colours, links and languages, from the server's `--site-dir`.
import { createStore } from "./store";

interface Color {
  fill: string;
  /** What is readable on it. */
  text: string;
}

export interface Site {
  name?: string | null;
  logo?: string;
  colors?: Record<string, Color | null>;
  links?: { label: { en: string }; url: string }[];
  /** Those that its folder has texts for. */
  languages?: string[];
  /** For a browser that asks for none that there is. */
  language?: string | null;
  model_translated?: string[];
}

const TIMEOUT_MS = 15_000;

export const site = createStore<Site>({});

export async function fetchSiteFile<T>(path: string): Promise<T> {
  const response = await fetch(`/site/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`/site/${path} gave ${response.status}`);
  return (await response.json()) as T;
}

/** Colours are set by script, which the Content-Security-Policy allows, unlike a `<style>`. */
export async function loadSite(): Promise<void> {
  const loaded = await fetchSiteFile<Site>("site.json");
  const { name, logo, colors = {} } = loaded;
  const root = document.documentElement;
  for (const [role, color] of Object.entries(colors)) {
    if (!color) continue;
    root.style.setProperty(`--site-${role}`, color.fill);
    root.style.setProperty(`--site-on-${role}`, color.text);
    root.classList.add(`site-${role}`);
  }
  const set = (selector: string, attribute: string, value?: string) =>
    value && document.querySelector(selector)?.setAttribute(attribute, value);
  set("link[rel=icon]", "href", logo);
  set("meta[name=theme-color]", "content", colors.background?.fill);
  if (name) document.title = name;
  site.set(loaded);
}
