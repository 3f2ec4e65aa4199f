// @ts-check
// Turns the lines and cells of screens/painters/page/view.py into elements. A cell that has not changed keeps its own.
import { draw, make, withLook } from "./components.js";
import { isStale, place } from "./updating.js";

/** @typedef {import("./components.js").Content | { kind: "Stack", lines: Line[] }} Content */
/**
 * @typedef {{ width?: number, weight?: number, content?: Content, name?: string, enabled?: boolean,
 *   chosen?: boolean | null, label?: string, look?: import("./components.js").Look, fresh?: boolean,
 *   types?: boolean, spare?: boolean, in_sight?: boolean, corner?: Cell }} Cell
 */
/** @typedef {{ cells: Cell[], height: number, grows: number, stretch: string, tight: boolean }} Line */

/** @param {HTMLElement} target @param {Cell} cell */
function dress(target, cell) {
  const marks = /** @type {const} */ (["fresh", "types", "spare", "in_sight"]).filter((mark) => cell[mark]);
  target.className = ["cell", ...(cell.look ? ["filled"] : []), ...marks].join(" ");
  target.style.cssText = cell.width ? `--width: ${cell.width}` : `flex: ${cell.weight} 1 0`;
  if (cell.look) withLook(target, cell.look);
}

/** @param {HTMLButtonElement} button @param {Cell} cell */
function asControl(button, cell) {
  Object.assign(button, { name: cell.name, disabled: !cell.enabled, ariaLabel: cell.label });
  button.ariaPressed = typeof cell.chosen === "boolean" ? String(cell.chosen) : null;
}

/** @param {Line} [line] */
const isListed = (line) => line?.cells.length === 1 && line.cells[0]?.content?.kind === "ListRow";

/** The elements of one painting of a sheet. */
export class Elements {
  /** @type {Map<string, HTMLElement>} By what it shows, or by its name if it is a control. */
  used = new Map();

  /** @param {Elements} [last] The painting before, whose elements it may take. */
  constructor(last) {
    this.kept = last?.used;
  }

  /** @param {string} key @param {keyof HTMLElementTagNameMap} tag */
  element(key, tag) {
    while (this.used.has(key)) key += "+";
    const found = this.kept?.get(key) ?? make(tag);
    this.used.set(key, found);
    return found;
  }

  /** @param {Cell} cell @returns {HTMLElement} */
  cell(cell) {
    const { content, corner, ...rest } = cell;
    if (corner) {
      const holder = this.element(`corner ${cell.name}`, "div");
      dress(holder, { width: cell.width, weight: cell.weight });
      holder.classList.add("cornered");
      holder.style.setProperty("--corner", String(corner.width));
      place(holder, [this.cell({ ...rest, content }), this.cell(corner)]);
      return holder;
    }
    if (content?.kind === "Stack") {
      const holder = this.element("stack", "div");
      dress(holder, cell);
      holder.classList.add("stack");
      place(holder, this.lines("stack", content.lines));
      return holder;
    }
    // What is being typed belongs to its field, and is never written over.
    const data = content?.kind === "TextInput" ? rest : cell;
    const found =
      cell.name === undefined ? this.element(JSON.stringify(data), "div") : this.element(`name ${cell.name}`, "button");
    if (isStale(found, data)) {
      dress(found, cell);
      if (found instanceof HTMLButtonElement) asControl(found, cell);
      found.replaceChildren(...(content ? [draw(content)] : []));
    }
    return found;
  }

  /** @param {string} section @param {Line[]} lines */
  lines(section, lines) {
    return lines.map(({ cells, height, grows, stretch, tight }, at) => {
      const found = this.element(`line ${section}`, "div");
      const [listed, continued] = [isListed(lines[at]), isListed(lines[at]) && isListed(lines[at + 1])];
      if (isStale(found, [height, grows, stretch, tight, listed, continued])) {
        const kinds = ["line", grows && "grows", tight && "tight", height < 3 && "text", listed && "listed"];
        if (continued) kinds.push("continued");
        found.className = kinds.filter(Boolean).join(" ");
        found.style.cssText = `--height: ${height}; --grows: ${grows}`;
        found.dataset.stretch = stretch;
      }
      place(
        found,
        cells.map((cell) => this.cell(cell)),
      );
      return found;
    });
  }
}
