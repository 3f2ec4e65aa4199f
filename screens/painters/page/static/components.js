// @ts-check
// Each kind of content in screens/kit/content.py as HTML, for the Banker's page, the wallets and the display.
// Everything from the game is added as text, never as markup.

/** @typedef {{ back: string, ink: string }} Look */
/** @typedef {{ initials: string, colour: string, name: string, icon?: string }} Badge */
/** @typedef {{ text: string, colour: string }} Chip */
/** @typedef {{ values: (number | null)[], colour?: string, end?: [Badge, number] }} Series */
/** @typedef {{ title: string, detail?: string, series: Series[], high: number, scale: string[], marks?: [number, string][] }} Graph */
/** @typedef {{ low: number, value: number, high: number }} Meter */
/** @typedef {{ number: number, word?: string, tower?: boolean }} Pips */
/** @typedef {{ percent: number, words?: string }} ProgressBar */
/** @typedef {{ label?: string, figures?: string[], colour?: string, bold?: boolean, indent?: number, ruled?: boolean }} SumLine */
/**
 * @typedef {{ kind: "Tile", heading: string, colour?: string, strip?: Look, tag?: string, badge?: Badge,
 *   figure?: string, figure_colour?: string, large?: boolean, longest?: string, compact?: boolean,
 *   trend?: Chip, chips?: Chip[],
 *   pips?: Pips, notes?: string[], hatched?: boolean,
 *   meter?: Meter, progress?: ProgressBar, holders?: { badge: Badge, number: string, value?: string }[] }} Tile
 */
/**
 * @typedef {{ kind: "ListRow", text?: string, detail?: string, icon?: string, badges?: Badge[], figure?: string,
 *   colour?: string, was?: string, end?: string, ink?: string }} ListRow
 */
/**
 * @typedef {Tile | ListRow | ({ kind: "Graph" } & Graph)
 *   | { kind: "Label", text?: string, detail?: string, colour?: string, left?: boolean, large?: boolean,
 *       caption?: boolean, icon?: string, lead?: Chip }
 *   | { kind: "Paragraph", text?: string, colour?: string, bold?: boolean }
 *   | { kind: "Log", entries: string[] }
 *   | { kind: "Amount", text: string, colour?: string, right?: boolean }
 *   | { kind: "Headline", text: string, detail?: string, colour?: string, above?: string, above_colour?: string,
 *       icon?: string }
 *   | { kind: "Sum", lines: SumLine[] }
 *   | { kind: "QrCode", rows: string[] }
 *   | { kind: "TextInput", text: string, prompt: string }} Content
 */
/** @typedef {Node | string | false | 0 | null | undefined} Child */

const [MOST_PIPS, TALLEST] = [5, 12];
const LONGEST_WORD = 13; // type does not shrink for a longer one, which is broken instead
const [LONG_FIGURE, LONG_OFFER, LONG_CHIP] = [8, 10, 12]; // in letters
const FIGURE = /([+−]?\$[\d,]*\d|\d{1,3}(?:,\d{3})+)/;
const RIGHT_TO_LEFT = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]+`;
const RIGHT_TO_LEFT_WORDS = new RegExp(String.raw`(${RIGHT_TO_LEFT}(?:[ \u200c'"-]${RIGHT_TO_LEFT})*)`, "u");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Element[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} role A role of the theme, or a colour already. */
export const back = (role) => (role.startsWith("#") ? role : `var(--${role})`);

/** @param {string} role By day some roles are darker in words than behind them. */
export const ink = (role) => (role.startsWith("#") ? role : `var(--ink-${role}, var(--${role}))`);

/** Give the page a theme's colours. @param {Record<string, string>} colours By role. */
export function useTheme(colours) {
  const root = document.documentElement;
  for (const name of [...root.style]) if (name.startsWith("--ink-")) root.style.removeProperty(name);
  for (const [role, colour] of Object.entries(colours)) root.style.setProperty(`--${role}`, colour);
  root.classList.toggle("day", "ink-text" in colours);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.page ?? "");
}

/** @template {HTMLElement | SVGElement} E @param {E} element @param {string} [role] */
export function inked(element, role) {
  if (role) element.style.color = ink(role);
  return element;
}

/** @template {HTMLElement} E @param {E} element @param {Look} look */
export function withLook(element, look) {
  if (look.back === "outline") element.classList.add("outline");
  else element.style.backgroundColor = back(look.back);
  if (look.ink !== "text") element.style.setProperty("--quiet", "currentColor");
  else if (look.back === "key") element.style.setProperty("--quiet", "var(--quiet-on-key)");
  return inked(element, look.ink);
}

/** @param {string} text */
const isolated = (text) => text.split(RIGHT_TO_LEFT_WORDS).map((part, at) => (at % 2 ? make("bdi", "", part) : part));

/** A sentence in which no figure is broken, and no right-to-left name reorders its neighbours. @param {string} text */
export function words(text = "") {
  return text.split(FIGURE).flatMap((part, at) => (at % 2 ? [make("bdi", "whole", part)] : isolated(part)));
}

/** Words whose type shrinks a little sooner than break one of them. @param {"b" | "small" | "span"} tag @param {string} text */
function fitted(tag, text) {
  const element = make(tag, "fitted", ...words(text));
  const longest = Math.max(...text.split(/\s/).map((word) => word.length), 1);
  element.style.setProperty("--word", String(Math.min(longest, LONGEST_WORD)));
  return element;
}

/** @template {HTMLElement} E @param {E} element @param {string} name What a screen reader says in its place. */
const pictured = (element, name) => Object.assign(element, { role: "img", ariaLabel: name });

/** @template {HTMLElement} E @param {E} element */
const unspoken = (element) => Object.assign(element, { ariaHidden: "true" });

/** A figure that is as large as its box allows. @param {string} text @param {string} [colour] */
export function figure(text, colour, longest = text) {
  const digits = make("b", "", text);
  digits.style.setProperty("--length", String(Math.max(longest.length, 3)));
  return inked(make("span", "figure", digits), colour);
}

/** @param {string} name One of those in icons.css. */
export function icon(name) {
  const element = make("i", "icon");
  element.dataset.icon = name;
  return element;
}

/** @param {Badge} player */
export function badge({ initials, colour, name, icon: token }) {
  const element = make("span", "badge", token ? icon(token) : initials);
  element.style.backgroundColor = back(colour);
  element.title = name;
  return pictured(element, name);
}

/** @param {Chip} chip */
export function chip({ text, colour }) {
  const element = make("span", text.length < LONG_CHIP ? "chip" : "chip long", ...words(text));
  element.style.backgroundColor = back(colour);
  return element;
}

/** One series as a line, with a dot at its end. @param {Series} series @param {number} high */
function plot({ values, colour }, high) {
  const points = values.length > 1 ? values : [...values, ...values];
  /** @type {number[][][]} */
  const runs = [[]];
  points.forEach((value, at) => {
    if (value === null) runs.push([]);
    else runs.at(-1)?.push([(100 * at) / (points.length - 1), 100 - (100 * Math.max(value, 0)) / high]);
  });
  const paths = runs.filter((run) => run.length).map((run) => svg("path", { d: `M${run.join("L")}h0` }));
  const latest = runs.at(-1)?.at(-1);
  if (latest) paths.push(svg("path", { class: "latest", d: `M${latest}h0` }));
  return inked(svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths), colour);
}

/** @param {HTMLElement} element @param {number} percent */
function along(element, percent) {
  element.style.setProperty("--along", `${percent}%`);
  return element;
}

/** @param {Graph} chart */
function lineChart({ title, detail, series, high, scale, marks = [] }) {
  const lines = make("span", "chart", ...series.map((one) => plot(one, high)).reverse());
  const levels = make("span", "levels", ...scale.map((text) => make("small", "whole", text)));
  lines.style.setProperty("--levels", String(scale.length - 1));
  const heading = make("span", "", make("b", "", title), " ", make("small", "", ...words(detail)));
  const ends = series.flatMap(({ end }) => (end ? [along(badge(end[0]), end[1])] : []));
  lines.append(...marks.map(([across], at) => along(make("small", "mark", String(at + 1)), across)), ...ends);
  const legend = marks.map(([, text], at) => make("small", "", ...words(`${at + 1}. ${text}`)));
  return make("span", "line-chart", heading, unspoken(levels), unspoken(lines), make("span", "legend", ...legend));
}

/** @param {Meter} meter */
function meter({ low, value, high }) {
  const track = along(make("i"), (100 * (value - low)) / (high - low || 1));
  const element = make("span", "meter", make("span", "whole", `$${low}`), track, make("span", "whole", `$${high}`));
  return pictured(element, `between $${low} and $${high}`);
}

/** @param {ProgressBar} progress */
function progress({ percent, words }) {
  const track = along(pictured(make("i"), `${percent}%`), percent);
  return make("span", "progress", words && make("span", "whole", words), track);
}

/** @param {Pips} pips */
function pips({ number, word, tower }) {
  const element = make("span", tower ? "pips tower" : "pips");
  if (word) element.append(make("i", "big"));
  else if (tower) element.append(...Array.from({ length: Math.min(number, TALLEST) }, () => make("i")));
  else if (number > MOST_PIPS) element.append(String(number), make("i"));
  else element.append(...Array.from({ length: number }, () => make("i")));
  return pictured(element, word ?? `${number} built`);
}

/** @param {Tile} tile @param {Look} strip */
function deed(tile, strip) {
  const tag = tile.tag && make("small", "", tile.tag);
  const name = make("span", "strip", make("span", "", fitted("span", tile.heading), " ", tag));
  const amount = tile.figure && make("b", "", ...words(tile.figure));
  const notes = (tile.notes ?? []).map((note) => make("small", "", ...words(note)));
  const built = tile.pips && pips(tile.pips);
  const state = make("span", "state", tile.badge && badge(tile.badge), built, ...notes, amount);
  if (built && tile.pips?.tower) name.append(unspoken(make("b", "", String(tile.pips.number))), built);
  if (tile.badge) name.style.setProperty("--own", back(tile.badge.colour));
  const element = make("span", "deed", withLook(name, strip), state);
  element.classList.toggle("owned", Boolean(tile.badge));
  element.classList.toggle("hatched", Boolean(tile.hatched));
  element.classList.toggle("offered", tile.figure_colour === "accent");
  element.classList.toggle("long", (tile.figure ?? "").length >= LONG_OFFER);
  return element;
}

/** @param {Tile} tile */
function panel(tile) {
  const name = inked(fitted("span", tile.heading), tile.colour);
  const plain = tile.figure && inked(make("b", "", ...words(tile.figure)), tile.figure_colour);
  const amount = tile.large && tile.figure ? figure(tile.figure, tile.figure_colour, tile.longest) : plain;
  const trend = tile.trend && inked(make("b", "trend whole", tile.trend.text), tile.trend.colour);
  const holders = tile.holders?.map((one) =>
    make("span", "", badge(one.badge), make("b", "whole", one.number), make("small", "whole", one.value)),
  );
  const chips = [...(tile.chips ?? []).map(chip), tile.progress && progress(tile.progress)];
  const element = make(
    "span",
    tile.badge ? "tile player" : "tile",
    make("span", "heading", tile.badge && unspoken(badge(tile.badge)), name),
    make("span", "value", amount, trend),
    (tile.chips || tile.badge) && make("span", "chips", ...chips),
    ...(tile.notes ?? []).map((note) => make("small", "", ...words(note))),
    tile.meter && meter(tile.meter),
    holders && make("span", "holders", ...holders),
  );
  const own = tile.badge?.colour ?? tile.colour;
  if (own) element.style.setProperty("--own", back(own));
  element.classList.toggle("long", (tile.longest ?? tile.figure ?? "").length >= LONG_FIGURE);
  element.classList.toggle("compact", Boolean(tile.compact));
  return element;
}

/** @param {ListRow} row */
function listRow(row) {
  const switched = row.end === "on" || row.end === "off";
  const badges = row.badges?.flatMap((who) => [icon("chevron-right"), badge(who)]).slice(1);
  const text = inked(make(row.detail && (row.figure || row.end) ? "b" : "span", "", ...words(row.text)), row.ink);
  const amount = inked(
    make("b", "", row.was && make("s", "", ...words(row.was)), " ", ...words(row.figure)),
    row.colour,
  );
  return make(
    "span",
    switched ? "list-row switched" : "list-row",
    row.icon && icon(row.icon),
    badges && make("span", "who", ...badges),
    make("span", "what", text, row.detail && make("small", "", ...words(row.detail))),
    row.figure && amount,
    switched ? make("i", `switch ${row.end}`) : row.end && icon(row.end === "opens" ? "chevron-right" : "pencil"),
  );
}

/** @param {SumLine[]} lines */
function sum(lines) {
  const columns = Math.max(...lines.map((line) => line.figures?.length ?? 0));
  const longest = Math.max(...lines.flatMap((line) => line.figures ?? []).map((text) => text.length), 0);
  const rows = lines.map((line) => {
    const label = make("span", "", ...words(line.label));
    label.style.paddingInlineStart = `${line.indent ?? 0}em`;
    const figures = make("span", "figures", ...(line.figures ?? []).map((text) => make("span", "whole", text)));
    const kinds = [line.bold && "bold", line.ruled && "ruled"].filter(Boolean).join(" ");
    return inked(make("li", kinds, label, line.figures && figures), line.colour);
  });
  const element = make("ul", columns > 1 ? "sum columns" : "sum", ...rows);
  element.style.setProperty("--length", String(longest));
  return element;
}

/** @param {string[]} rows Of "1" for a dark module. */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const attributes = { viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}`, role: "img", "aria-label": "QR code" };
  return make("span", "qr", svg("svg", attributes, svg("path", { d: squares.join("") })));
}

/** @param {Content} content @returns {HTMLElement} */
export function draw(content) {
  switch (content.kind) {
    case "Label": {
      const kinds = ["label", content.left && "left", content.large && "large", content.caption && "caption"]
        .filter(Boolean)
        .join(" ");
      const text = content.text && inked(fitted("b", content.text), content.colour);
      if (text && content.icon) {
        text.prepend(icon(content.icon));
        text.style.setProperty("--letters", String(content.text?.length));
      }
      const label = make("span", kinds, text, content.detail && fitted("small", content.detail));
      if (!content.lead) return label;
      return make("span", "led", inked(make("b", "whole", content.lead.text), content.lead.colour), label);
    }
    case "Graph":
      return lineChart(content);
    case "ListRow":
      return listRow(content);
    case "Paragraph":
      return inked(make("p", content.bold ? "bold" : "", ...words(content.text)), content.colour);
    case "Log": {
      const last = content.entries.length - 1;
      const lines = content.entries.map((text, at) => make(at === last ? "b" : "small", "", ...words(text)));
      return make("span", "label left log", ...lines);
    }
    case "Amount":
      return make("span", content.right ? "amount right" : "amount", figure(content.text, content.colour));
    case "Headline": {
      const text = inked(fitted("b", content.text), content.colour);
      const above = content.above && inked(make("span", "bold", ...words(content.above)), content.above_colour);
      if (content.icon) text.prepend(icon(content.icon));
      text.style.setProperty("--letters", String(content.text.length));
      return make("span", "headline", above, text, content.detail && make("span", "", ...words(content.detail)));
    }
    case "Sum":
      return sum(content.lines);
    case "QrCode":
      return qrCode(content.rows);
    case "TextInput": {
      const options = { value: content.text, ariaLabel: content.prompt, autocomplete: "off", enterKeyHint: "done" };
      return Object.assign(make("input"), options, { dir: "auto", autocapitalize: "words", spellcheck: false });
    }
    case "Tile":
      return content.strip ? deed(content, content.strip) : panel(content);
  }
}
