// @ts-check
// A form's fields, as the server describes them.
import { make } from "/pages/components.js";
import { refill } from "/pages/updating.js";
import { tick } from "./elements.js";

/**
 * @typedef {{ key: string, label: string, kind: string, options: [string, string][], optional: boolean,
 *   hint: string, section: string }} Field
 */

/** @param {Field} field @param {string} value */
function control({ key, label, kind, options, optional, hint }, value) {
  const words = make("span", "", label, hint && make("small", "", ` ${hint}`));
  if (kind === "tick") return tick(words, { name: key, value: "1", checked: Boolean(value) });
  if (!options.length) {
    const inputMode = kind === "number" ? "numeric" : "text";
    const properties = { name: key, value, inputMode, autocomplete: "off", required: !optional };
    return make("label", "", words, Object.assign(make("input"), properties));
  }
  const choices = options.map(([choice, text]) => new Option(text, choice, false, choice === value));
  const select = make("select", "", new Option(optional ? "Leave it for now" : "Choose…", ""), ...choices);
  return make("label", "", words, Object.assign(select, { name: key }));
}

/** @param {HTMLElement} holder @returns {(HTMLInputElement | HTMLSelectElement)[]} */
const inputsIn = (holder) => [...holder.querySelectorAll("input"), ...holder.querySelectorAll("select")];

/** What has been typed or chosen. @param {HTMLElement} holder */
export function textsIn(holder) {
  const filled = inputsIn(holder).filter((one) => one.value && (one.type !== "checkbox" || one.matches(":checked")));
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

/**
 * Show the fields with these texts. Where only a hint has changed, what is being typed in is left alone.
 * @param {HTMLElement} holder @param {Field[]} fields @param {Record<string, string>} texts
 */
export function showFields(holder, fields, texts) {
  const shape = fields.map((field) => ({ ...field, hint: Boolean(field.hint) }));
  refill(holder, shape, () =>
    [...new Set(fields.map(({ section }) => section))].flatMap((title) => {
      const own = fields.filter(({ section }) => section === title).map((one) => control(one, texts[one.key] ?? ""));
      return /** @type {HTMLElement[]} */ (title ? [make("fieldset", "", make("legend", "", title), ...own)] : own);
    }),
  );
  for (const input of inputsIn(holder)) {
    const hint = fields.find(({ key }) => key === input.name)?.hint;
    input.parentElement?.querySelector("small")?.replaceChildren(` ${hint}`);
  }
}
