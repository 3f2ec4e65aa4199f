// @ts-check
// The page, or the panel over it: a head and a foot, a body that scrolls, and perhaps a list beside them.
import { Elements } from "./cells.js";
import { make } from "./components.js";
import { isStale, place } from "./updating.js";

/** @typedef {import("./cells.js").Line[]} Lines */
/** @typedef {{ head: Lines, beside: import("./cells.js").Cell | null, body: Lines, foot: Lines }} Sections */

const [TALLEST_HEAD, SHORTEST_BODY] = [0.42, 0.25]; // of the screen

/** @param {string} name @param {string} spoken @param {Element[]} children */
const scrolling = (name, spoken, ...children) =>
  Object.assign(make("div", name, ...children), { tabIndex: 0, role: "group", ariaLabel: spoken });

export class Layer {
  head = make("div", "head");
  body = make("div", "body");
  foot = make("div", "foot");
  beside = scrolling("beside", "The list");
  scroller = scrolling("scroller", "The sheet", this.body);
  elements = new Elements();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.unfold();
  }

  /** With `anew` no element is kept, so that a finger already down holds a button of the old sheet. @param {Sections} sections */
  show(sections, anew = false) {
    if (!isStale(this.root, sections) && !anew) return;
    const elements = new Elements(anew ? undefined : this.elements);
    for (const name of /** @type {const} */ (["head", "body", "foot"]))
      place(this[name], elements.lines(name, sections[name]));
    place(this.beside, sections.beside ? [elements.cell(sections.beside)] : []);
    this.beside.hidden = !sections.beside;
    this.elements = elements;
  }

  get scrolls() {
    return [this.scroller, this.root].some((part) => part.scrollHeight > part.clientHeight);
  }

  unfold() {
    if (this.root.children.length < 4) place(this.root, [this.head, this.beside, this.scroller, this.foot]);
  }

  /** Where they leave the body too little of a screen this high, the head and the foot scroll with it. @param {number} height */
  fold(height) {
    if (!this.scrolls) return;
    const squeezed = () => this.scroller.clientHeight < Math.min(SHORTEST_BODY * height, this.body.offsetHeight);
    const tall = this.head.offsetHeight > TALLEST_HEAD * height;
    if (this.head.parentElement === this.root && (tall || squeezed())) this.scroller.prepend(this.head);
    if (this.foot.parentElement === this.root && squeezed()) this.scroller.append(this.foot);
  }
}
