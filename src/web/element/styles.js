// The element's styles. A constructed sheet needs no style-src in the host page's policy.
// Lengths are never in rem, which the host page could change.

export const styles = new CSSStyleSheet();
styles.replaceSync(`
:host { display: block; max-width: 480px; }
:host([hidden]), [hidden] { display: none !important; }
:host([theme="light"]) #frame { color-scheme: light; }
:host([theme="dark"]) #frame { color-scheme: dark; }
* { box-sizing: border-box; margin: 0; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

/* Nothing is inherited from the host page, but whether the element is visible. */
#frame {
  all: initial;
  direction: ltr;
  visibility: inherit;
  --card: light-dark(#fff, #111f2c);
  --well: light-dark(#eef3f6, #0b1721);
  --line: light-dark(#d3dee5, #283c4d);
  --ink: light-dark(#12293a, #e4eef4);
  --accent: light-dark(#0b6a8a, #62cfe6);
  --tint: light-dark(#dff1f6, #173a4b);
  --good: light-dark(#14693f, #72dba2);
  --bad: light-dark(#b02a26, #ff9c92);
  --bad-tint: light-dark(#fdeeec, #331c20);
  --water: light-dark(#d5eef5, #11405a);
  --deep: light-dark(#b4dcec, #0b2740);
  --tile: light-dark(#ffffff8c, #ffffff10);
  --mark: light-dark(#c2410c, #ffc15e);
  --shark: light-dark(#47637d, #8ba7c0);
  --fin: light-dark(#344c63, #6b89a5);
  --row: 0;
  --col: 0;
  --heading: 7;
  --fish: 1;
  container-type: inline-size;
  isolation: isolate;
  display: block;
  min-width: 280px;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 16px;
  background: var(--card);
  color: var(--ink);
  color-scheme: light dark;
  font: 15px/1.5 -apple-system, "Segoe UI", Roboto, "Noto Sans", "Apple SD Gothic Neo",
    "Malgun Gothic", "Noto Sans CJK KR", sans-serif;
  overflow-wrap: anywhere;
  word-break: keep-all;
}

button, select { border: 0; border-radius: 8px; background: none; color: inherit; font: inherit; }
button { cursor: pointer; }
button:hover { background: var(--tint); }
button:disabled { opacity: 0.5; pointer-events: none; }
svg { stroke-linecap: round; stroke-linejoin: round; }
.icon { fill: none; stroke: currentcolor; stroke-width: 2; }
#game { outline: 0; }

/* The board. board.js sets --row, --col, --heading and --fish on pieces, and --wait on the sea. */

#sea {
  --speed: 1;
  --wait: 0;
  --beat: calc(420ms / var(--speed));
  overflow: clip;
  background: linear-gradient(var(--water), var(--deep));
}

/* In a low window the board shrinks, to keep its controls in sight. */
#stage {
  container-type: inline-size;
  aspect-ratio: 100 / 109;
  --reserve: var(--teenshark-reserve, 170px);
  max-width: max(240px, (100svh - var(--reserve)) / 1.09);
  margin: auto;
}

#finding:has(table) + * #stage { --reserve: 480px; }

dl {
  display: flex;
  gap: 6cqw;
  align-items: center;
  justify-content: end;
  height: 17cqw;
  padding: 0 8cqw;
  text-align: right;
}

dt { font-size: 12px; line-height: 1.3; }
dd { font-size: clamp(18px, 5.5cqw, 30px); font-weight: 700; line-height: 1.1; }

#board { position: relative; width: 86cqw; height: 86cqw; margin: 0 7cqw; }
#cells, .layer { position: absolute; inset: 0; }
#cells { display: grid; grid-template: repeat(4, 1fr) / repeat(4, 1fr); }
#cells [role="row"] { display: grid; grid-column: 1 / -1; grid-template-columns: repeat(4, 1fr); }
.layer { pointer-events: none; }
.clipped { overflow: hidden; }

#cells [role="cell"] {
  position: relative;
  margin: 0.5cqw;
  border: 2px solid transparent;
  border-radius: 2.5cqw;
  background: var(--tile);
  transition: border-color var(--beat);
}

#cells .from[role] { border: 2px dashed var(--accent); }
#cells .to[role] { border-color: var(--accent); }

.ruler { position: absolute; display: grid; place-items: center; font-size: 11px; }
.ruler span { opacity: 0.75; }
.rows { inset: 0 100% 0 -5cqw; }
.columns { inset: 100% 0 -5cqw; grid-auto-flow: column; }

.piece {
  /* Direction 7 points right, as the drawings do, and each one more is 45° counter-clockwise. */
  --angle: calc((7 - var(--heading)) * 45deg);
  position: absolute;
  display: grid;
  place-items: center;
  width: 25%;
  height: 25%;
  translate: calc(var(--col) * 100%) calc(var(--row) * 100%);
  transition: translate var(--beat) ease-in-out;
}

.piece svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  rotate: var(--angle);
  transition: rotate var(--beat) ease-in-out;
}

/* Small fish are cool and big ones warm, so the rich part of a board shows at once. */
.fish {
  --hue: calc(235 - var(--fish) * 13);
  --scales: oklch(83% 0.125 var(--hue));
}

.fish {
  color: #10222f;
  transition:
    translate var(--beat) ease-in-out calc(var(--wait) * var(--beat)),
    scale var(--beat) ease-in,
    opacity var(--beat) ease-in;
}

.fish b { position: relative; font-size: max(4.8cqw, 13px); letter-spacing: -0.04em; }
.fish :is(.body, .tail) { stroke: oklch(52% 0.1 var(--hue)); stroke-width: 1.5; }
.fish .body { fill: var(--scales); }
.fish .tail { fill: oklch(70% 0.125 var(--hue)); }
.fish .eyes { stroke: currentcolor; stroke-width: 3; }
.fish .arrow { fill: var(--ink); stroke: var(--ink); stroke-width: 1; }
.fish.active { z-index: 1; scale: 1.06; }
.fish.gone { scale: 0.2; opacity: 0; }

#shark { z-index: 2; filter: drop-shadow(0 0.4cqw 0.6cqw #0005); }
#shark g { transition: scale var(--beat); }
#shark.mirrored g { scale: 1 -1; }
.shark .back { fill: var(--shark); }
.shark .fin { fill: var(--fin); }
.shark .belly { fill: #e9f1f6; }
.shark .mouth { fill: #8f1f2e; }
.shark .teeth { fill: #fff; }
.shark .eye { stroke: #fff; stroke-width: 7.2; }
.shark .pupil { stroke: #10222f; stroke-width: 4; }
.shark .gills { fill: none; stroke: #10222f; stroke-opacity: 0.5; stroke-width: 1.5; }

/* The line that the shark looks along. */
#beam::before {
  content: "";
  position: absolute;
  left: 50%;
  width: 500%;
  border-top: 0.9cqw dotted var(--mark);
  opacity: 0.7;
  rotate: var(--angle);
  transform-origin: left;
  transition: rotate var(--beat) ease-in-out;
}

.target {
  position: absolute;
  inset: -2px;
  padding: 0;
  border: 3px solid var(--mark);
  border-radius: inherit;
  background: none;
  animation: appear var(--beat) calc(var(--wait) * 1.5 * var(--beat)) backwards;
}

.target:hover { background: var(--tile); }

.target span {
  position: absolute;
  top: -10px;
  right: -6px;
  z-index: 3;
  padding: 0 8px;
  border-radius: 16px;
  background: var(--mark);
  color: var(--card);
  font-size: 13px;
  font-weight: 700;
}

@keyframes appear {
  from { opacity: 0; }
}

/* The caption and the controls. */

#deck { position: relative; }

#caption {
  display: grid;
  place-items: center;
  min-height: calc(2.7em + 10px);
  padding: 8px 12px 0;
  font-size: clamp(14px, 4cqw, 16px);
  font-weight: 600;
  line-height: 1.35;
  text-align: center;
  text-wrap: balance;
}

#timeline { display: block; width: calc(100% - 32px); height: 24px; margin: 0 16px; }
#timeline { accent-color: var(--accent); }
#controls, #controls div { display: flex; align-items: center; }
#controls { justify-content: space-between; padding: 2px 2cqw 2.5cqw; }
#controls button { display: grid; place-items: center; height: 44px; padding: 0; }
#controls button { width: clamp(32px, 11cqw, 44px); }
#controls svg { width: 22px; }
#controls #run { width: 44px; border-radius: 50%; background: var(--accent); color: var(--card); }
#run svg { fill: currentcolor; }
.running #run svg:first-child, #deck:not(.running) #run svg:last-child { display: none; }
#speed { height: 44px; padding: 0 2px; background: var(--card); }
#note { position: absolute; right: 8px; bottom: 100%; z-index: 3; pointer-events: none; }

#note p {
  margin-bottom: 8px;
  padding: 6px 14px;
  border-radius: 8px;
  background: var(--ink);
  color: var(--card);
}

/* On a phone that lies on its side, the controls go beside the board. */
@media (max-height: 480px) {
  :host { max-width: 720px; }

  @container (min-width: 520px) {
    #game { display: grid; grid-template-columns: min(48%, 88svh) 1fr; align-items: center; }
    #stage { max-width: none; }
    #deck { container-type: inline-size; }
    #caption { min-height: calc(4.05em + 10px); }
  }
}

/* What went wrong: with the request, or in a visitor's program. */

:is(#problem, #finding):not(:empty) { display: grid; gap: 10px; padding: 14px 16px; }
#problem { background: var(--bad-tint); color: var(--bad); font-weight: 500; }
#finding > p { font-weight: 600; }

:is(#problem, #finding) button {
  justify-self: start;
  padding: 6px 12px;
  border: 1px solid var(--line);
  font-weight: 500;
}

#boards { display: flex; gap: 8px 3cqw; justify-content: center; align-items: end; }
table { width: 48%; max-width: 230px; table-layout: fixed; border-spacing: 3px; }
caption { color: var(--good); font-size: 13px; font-weight: 700; }
#before caption { color: var(--muted); }
#got caption { color: var(--bad); }

/* Three take smaller type. Where they don't fit, the two that are compared stay side by side. */
#boards:has(table:nth-child(3)) {
  td { font-size: clamp(12px, 2.4cqw, 16px); }

  @container (width < 480px) {
    flex-wrap: wrap;

    #before { margin-inline: 25%; }
  }
}

td {
  position: relative;
  height: clamp(30px, 8.5cqw, 40px);
  padding: 0;
  border-radius: 6px;
  background: var(--well);
  font-size: clamp(12px, 3.6cqw, 16px);
  text-align: center;
  white-space: nowrap;
}

td svg { width: 0.95em; vertical-align: -0.12em; rotate: calc((7 - var(--heading)) * 45deg); }
td .icon { stroke-width: 2.5; }
td .shark { width: 1.9em; margin: -0.5em 0; vertical-align: middle; }
td.differs { background: var(--good); color: var(--card); font-weight: 700; }
#got td.differs { background: var(--bad); }
td.differs .shark { --shark: var(--card); --fin: var(--card); }

@media (forced-colors: active) {
  #sea, table { forced-color-adjust: none; color: var(--ink); }
  table caption { background: var(--card); }
}

@media (prefers-reduced-motion: reduce) {
  *, ::before { transition: none !important; animation: none !important; }
}
`);
