import type { ReactElement, ReactNode } from "react";
import { colorOf } from "../../../art";
import { faces, hats } from "./hats";
import { tools } from "./tools";

const BLUE = "#3a66d6";
const BROWN = "#c39257";
const DARK = "#4b3f7a";
const GREEN = "#4fc977";
const GREY = "#a9b0c6";
const OLIVE = "#7f9c5a";
const ORANGE = "#ff8552";
const PINK = "#ff9db1";
const PURPLE = "#a45be0";
const RED = "#e2506a";
const WHITE = "#fff";
const YELLOW = "#ffcf4d";

function outfit(hat: ReactElement, tool: ReactElement, face?: ReactElement): ReactElement {
  return (
    <>
      {face}
      {hat}
      <g transform="translate(78 72) scale(1.1)" strokeWidth="2.6">
        {tool}
      </g>
    </>
  );
}

const library: Record<string, ReactNode> = {
  // These two are the theme's own bodies.
  citizen: null,
  mafia: null,
  police: hats.cap(BLUE),
  doctor: hats.nurse(WHITE),
  mayor: hats.top(DARK),
  crazy_police: (
    <>
      <g transform="rotate(-16 60 30)">{hats.cap("#a45be0")}</g>
      <path d="M74 59a2 2 0 114 1 5 5 0 11-7-6 8 8 0 0111 8" strokeWidth="2.5" />
    </>
  ),
  reporter: (
    <>
      <path d="M32 34q0-22 30-22 22 0 24 16l12 6q-30 5-66 0z" fill="#e0654f" />
      <path d="M40 12l14-3 3 17-14 3z" fill="#fff" strokeWidth="2.5" />
      <path d="M98 104l4-22" strokeWidth="7" />
      <circle cx="104" cy="75" r="9" fill="#b9b3d4" />
    </>
  ),
  jester: (
    <>
      <path
        d="M38 34Q34 18 17 22 30 2 54 22 52 8 60 4q8 4 6 18 24-20 37 0-17-4-21 12z"
        fill="#a45be0"
      />
      <path d="M36 33q24-7 48 0" stroke="var(--gold)" strokeWidth="5" />
      <path d="M16 20a4 4 0 10.1 0M60 0a4 4 0 10.1 0M104 20a4 4 0 10.1 0" fill="var(--gold)" />
      <circle cx="60" cy="68" r="4.5" fill="#ff5d5d" strokeWidth="2.5" />
    </>
  ),
  detective: (
    <>
      <path d="M35 32q1-22 25-22t25 22l13 5H22z" fill="#c39257" />
      <path d="M50 13v20m20-20v20M39 23h42" strokeWidth="2" />
      <circle cx="75" cy="60" r="14" fill="#bfe9ff55" strokeWidth="4" />
      <path d="M86 71l16 18" strokeWidth="7" />
    </>
  ),
  thug: (
    <>
      <path d="M33 36q0-24 27-24t27 24q-27-8-54 0z" fill="#c2233f" />
      {faces.shades}
    </>
  ),
  psychologist: (
    <>
      {faces.glasses}
      <path d="M48 22a8 8 0 011-15 9 9 0 0116-2 9 9 0 117 17z" fill="#fff" strokeWidth="3" />
      <path d="M54 14h.1M61 14h.1M68 14h.1" />
    </>
  ),
  vigilante: outfit(hats.cowboy(DARK), tools.pistol, faces.mask),
  gunner: outfit(hats.cowboy(BROWN), tools.pistol),
  witch: outfit(hats.pointed(PURPLE), tools.potion),
  hunter: outfit(hats.feathered(GREEN), tools.bow),
  bomb: outfit(hats.helmet(RED), tools.bomb),
  veteran: outfit(hats.helmet(OLIVE), tools.rifle, faces.moustache),
  gun_owner: outfit(hats.peaked(RED), tools.rifle),
  mad_scientist: outfit(hats.hair(WHITE), tools.acid, faces.glasses),
  bodyguard: outfit(hats.bowler(DARK), tools.shield, faces.shades),
  elite_bodyguard: outfit(hats.helmet(GREY), tools.starShield, faces.shades),
  jailkeeper: outfit(hats.cap(GREY), tools.key),
  hider: outfit(hats.beanie(GREEN), tools.bush),
  roleblocker: outfit(hats.helmet(YELLOW), tools.stop),
  redirector: outfit(hats.peaked(ORANGE), tools.sign),
  bus_driver: outfit(hats.cap(GREEN), tools.bus),
  lightning_rod: outfit(hats.hair(YELLOW), tools.bolt),
  role_cop: outfit(hats.cap(BLUE), tools.file, faces.glasses),
  parity_cop: outfit(hats.cap(BLUE), tools.scales),
  gunsmith: outfit(hats.band(BROWN), tools.wrench, faces.monocle),
  tracker: outfit(hats.cowboy(OLIVE), tools.tracks),
  watcher: outfit(hats.peaked(BLUE), tools.binoculars),
  coroner: outfit(hats.nurse(GREY), tools.skull, faces.glasses),
  insomniac: outfit(hats.nightcap(BLUE), tools.coffee, faces.tired),
  governor: outfit(hats.top(BLUE), tools.scroll, faces.moustache),
  backup: outfit(hats.peaked(YELLOW), tools.badge),
  cursed: outfit(hats.horns(PURPLE), tools.moon, faces.tired),
  wild_child: outfit(hats.hair(BROWN), tools.bone),
  cupid: outfit(hats.wreath(PINK), tools.heart),
  innocent_child: outfit(hats.wreath(WHITE), tools.lollipop),
  reviver: outfit(hats.mitre(WHITE), tools.candle),
  mason: outfit(hats.hood(BLUE), tools.trowel),
  miller: outfit(hats.beanie(GREY), tools.chain, faces.patch),
  bulletproof: outfit(hats.helmet(OLIVE), tools.vest),
  ascetic: outfit(hats.hood(ORANGE), tools.bowl, faces.beard),
  politician: outfit(hats.bowler(BLUE), tools.megaphone),
  medium: outfit(hats.turban(PURPLE), tools.orb),
  godfather: outfit(hats.fedora(DARK), tools.rose, faces.moustache),
  strongman: outfit(hats.band(RED), tools.dumbbell),
  ninja: outfit(hats.band(DARK), tools.star, faces.scarf),
  poisoner: outfit(hats.hood(GREEN), tools.poison),
  assassin: outfit(hats.hood(DARK), tools.target, faces.scarf),
  mafia_doctor: outfit(hats.nurse(DARK), tools.syringe),
  mafia_roleblocker: outfit(hats.fedora(GREY), tools.cone),
  don: outfit(hats.fedora(WHITE), tools.ring, faces.monocle),
  framer: outfit(hats.bowler(PURPLE), tools.frame),
  janitor: outfit(hats.peaked(GREY), tools.broom),
  silencer: outfit(hats.fedora(PURPLE), tools.hush, faces.scarf),
  vote_thief: outfit(hats.beanie(DARK), tools.ballot, faces.mask),
  spy: outfit(hats.fedora(BROWN), tools.camera, faces.shades),
  traitor: outfit(hats.horns(RED), tools.disguise),
  minion: outfit(hats.peaked(DARK), tools.sack),
  serial_killer: outfit(hats.hair(DARK), tools.knife, faces.mask),
  arsonist: outfit(hats.hair(ORANGE), tools.flame),
  cult_leader: outfit(hats.hood(PURPLE), tools.eye),
  amnesiac: outfit(hats.bandage(WHITE), tools.question),
  executioner: outfit(hats.hood(RED), tools.axe, faces.mask),
  survivor: outfit(hats.band(GREEN), tools.lifebuoy),
  piper: outfit(hats.feathered(PURPLE), tools.flute),
};

/** A host's copy of a role, such as `doctor_2`, dresses as that role. Any other holds a card. */
export function costumeOf(role: string): ReactNode {
  const known = [role, role.replace(/_\d+$/, "")].find((id) => Object.hasOwn(library, id));
  return known ? library[known] : outfit(hats.bowler(colorOf(role)), tools.card);
}
