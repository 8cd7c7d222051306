/** Plain elements look like the web client's. It comes before a screen's own CSS. */
export const BASE_STYLE = `
:root {
  --ink: #231942; --soft: #5c527c; --paper: #fff7e8; --paper-deep: #f6e7cb; --persimmon: #ff8552;
  --gold: #ffcf4d; --jade: #4fd8ae; --sky: #7cc8ff; --lilac: #c9b2ff; --rose: #ffd9dc;
  --line: 2.5px solid var(--ink); --display: Fredoka, Jua, system-ui, sans-serif;
  font: 450 1rem/1.4 Fredoka, system-ui, sans-serif; color: var(--ink); background: var(--paper);
  word-break: keep-all; overflow-wrap: anywhere; -webkit-tap-highlight-color: transparent;
}
*, ::before, ::after { box-sizing: border-box }
body, h1, h2, h3, p, ul, ol { margin: 0; padding: 0 }
ul, ol { list-style: none }
#root, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px }
#root { padding: 16px; text-align: center }
h1, h2, h3 { font: 600 1.45rem/1.15 var(--display) }
small, .soft { color: var(--soft) }
.row { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 8px }
.big { font: 650 clamp(1.8rem, 8vw, 2.8rem)/1.1 var(--display); animation: pop 0.4s }
.card {
  justify-self: center; min-width: min(100%, 300px); padding: 10px 24px 14px; border: var(--line); border-radius: 18px;
  background: radial-gradient(#fff 25%, transparent 75%), repeating-conic-gradient(#dccdff 0 12deg, #f1eaff 0 24deg);
}
.dot { display: inline-block; width: 0.9em; height: 0.9em; border: 2px solid var(--ink); border-radius: 50%; vertical-align: -0.1em }
.chip { padding: 3px 12px; border-radius: 16px; background: var(--paper-deep) }
button, input {
  min-height: 44px; padding: 4px 16px; border: var(--line); border-radius: 14px;
  font: inherit; color: var(--ink); background: #fff;
}
button {
  min-width: 44px; font: 600 1rem/1.15 var(--display); box-shadow: 0 3px 0 var(--ink);
  cursor: pointer; touch-action: manipulation; transition: translate 0.08s, box-shadow 0.08s;
}
button:enabled:active { translate: 0 3px; box-shadow: none }
button:disabled { opacity: 0.55; cursor: not-allowed }
button.primary { background: var(--persimmon) }
button.go { background: var(--jade) }
button[aria-pressed="true"] { opacity: 1; background: var(--gold) }
input::placeholder { color: var(--soft) }
:focus-visible { outline: 3px solid #4a2fd6; outline-offset: 2px }
.entry { display: flex; gap: 8px; width: min(100%, 440px); margin-inline: auto }
.entry input { flex: 1; min-width: 0 }
[role="alert"] { padding: 8px 12px; border-radius: 12px; color: #8a1229; background: var(--rose) }
@keyframes pop { from { opacity: 0; scale: 0.8 } }
@media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important } }
`;
