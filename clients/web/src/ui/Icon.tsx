import type { ReactElement } from "react";

const paths = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17q2-2 2-7a6 6 0 0112 0q0 5 2 7zm6 4h4",
  bellOff: "M17 17H4q2-2 2-7V8m3-3.2A6 6 0 0118 10v3m-8 8h4M3 3l18 18",
  block: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.6 5.6l12.8 12.8",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zm0 0v13",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  bot: "M5 9h14v10H5zM12 9V5m-1-1h2M9 13v1m6-1v1M2 13v3m20-3v3",
  camera: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  cameraOff: "M3 7v10h12M9 7h6v4l6-3v8M3 3l18 18",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  check: "M5 13l5 5 9-11",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  exit: "M10 4H4v16h6M9 12h12m-4-4l4 4-4 4",
  eye: "M2 12q10-13 20 0-10 13-20 0zm10-2a2 2 0 100 4 2 2 0 000-4z",
  fish: "M2 12q8-11 16 0-8 11-16 0zm16 0l4-4v8zM7 11.5v.1",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  gavel: "M13 3l8 8-4 4-8-8zM13 11L3 21m11 0h8",
  ghost: "M5 21V10a7 7 0 0114 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1m5-1v1",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3q-7 9 0 18 7-9 0-18",
  hand: "M8 13V5m4 6V3m4 8V5m4 3v7q0 6-7 6-5 0-9-8",
  heart: "M12 20C-4 10 7 0 12 8c5-8 16 2 0 12z",
  link: "M10 14l4-4M11 6l2-2a5 5 0 017 7l-2 2M6 11l-2 2a5 5 0 007 7l2-2",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5 11a7 7 0 0014 0m-7 7v3",
  microphoneOff:
    "M10 3.8A3 3 0 0115 6v4M9 9v2a3 3 0 004 3M5 11a7 7 0 0011 6m3-6v2m-7 5v3M3 3l18 18",
  minus: "M5 12h14",
  moon: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  news: "M4 4h16v16H4zM8 9h8M8 13h8m-8 3h4",
  next: "M9 5l7 7-7 7",
  offline: "M2 9q3-3 6-4m5-1q5 0 9 5M6 13q2-2 5-3m1 8v1M3 3l18 18",
  pause: "M8 5v14m8-14v14",
  people: "M9 4a4 4 0 100 8 4 4 0 000-8zM2 21c0-8 14-8 14 0M17 5c4 1 4 6 0 7m2 4q3 1 3 5",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  search: "M10 3a7 7 0 100 14 7 7 0 000-14zm5 12l6 6",
  send: "M4 4l17 8-17 8 3-8zm3 8h6",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6",
  speaker: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 010 6m3-9a8.5 8.5 0 010 12",
  speakerOff: "M3 9v6h4l5 4V5L7 9zm13 .5l5 5m0-5l-5 5",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12l1 1M5 19l1-1M18 6l1-1",
  sunrise: "M2 19h20M7 19a5 5 0 0110 0M12 6v4M4 10l2.5 2.5M20 10l-2.5 2.5",
  target: "M12 5a7 7 0 100 14 7 7 0 000-14zm0-3v6m0 8v6M2 12h6m8 0h6",
  trophy: "M7 3h10v6a5 5 0 01-10 0zM7 5H3q0 6 5 6m9-6h4q0 6-5 6m-4 3v6m-4 1h8",
  user: "M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c0-9 16-9 16 0",
  vote: "M3 14h18v7H3zM7 14V3h10v11M10 8.5l1.5 1.5L14 7",
  warning: "M12 3l10 18H2zm0 7v4m0 3.5v.1",
  weakSignal: "M4 20v-4m5 4v-8M17 4v10m0 5.5v.5",
};

export type IconName = keyof typeof paths;

/** Without a `label` an icon is decoration, and screen readers skip it. */
export function Icon({ name, label }: { name: IconName; label?: string }): ReactElement {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return (
    <svg className="icon" viewBox="0 0 24 24" {...meaning}>
      {label && <title>{label}</title>}
      <path d={paths[name]} />
    </svg>
  );
}
