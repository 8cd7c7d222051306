// Imports point one way. `npm run lint` checks it, counting imports of types and lazy ones too.

/** The web client's folders. Each may import only those before it. */
const LAYERS = [
  "lib",
  "i18n",
  "ui",
  "moderation",
  "art",
  "vision",
  "voice",
  "media",
  "shell",
  "entry",
  "records",
  "room",
  "games",
  "lobby",
  "app",
  "console",
];

const layerRules = LAYERS.map((layer, index) => ({
  name: "no-upward-import",
  from: { path: `^web/src/${layer}/` },
  to: { path: "^web/src/", pathNot: `^web/src/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

const rules = [
  { name: "no-circle", from: {}, to: { circular: true } },
  ...layerRules,
  {
    name: "folder-needs-a-layer",
    from: {},
    to: { path: `^web/src/(?!(${LAYERS.join("|")})/)[^/]+/` },
  },
  {
    name: "players-load-no-console",
    from: { path: "^web/src/main\\.tsx$" },
    to: { path: "^web/src/console/" },
  },
  {
    name: "only-main-imports-games",
    from: { pathNot: "^web/src/(main\\.tsx$|games/)" },
    to: { path: "^web/src/games/" },
  },
  {
    name: "no-game-imports-another",
    from: { path: "^web/src/games/([^/]+)/" },
    to: { path: "^web/src/games/", pathNot: "^web/src/games/$1/" },
  },
  {
    name: "sdk-core-stands-alone",
    from: { path: "^sdk/src/", pathNot: "^sdk/src/(media|react)/" },
    to: { path: "^sdk/src/(media|react)/" },
  },
  {
    name: "sdk-rules-stand-alone",
    from: { path: "^sdk/src/rules/" },
    to: { path: "^sdk/src/", pathNot: "^sdk/src/rules/" },
  },
  {
    name: "sdk-media-knows-no-react",
    from: { path: "^sdk/src/media/" },
    to: { path: "^sdk/src/react/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, includeOnly: "^(sdk|web)/src/" },
};
