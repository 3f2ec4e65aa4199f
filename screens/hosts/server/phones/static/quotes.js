// @ts-check
// A quote from the server: the sentence, the total, any warning, and the forecast.
import { draw, figure, make, words } from "/pages/components.js";

/**
 * @typedef {{ words: string, terms: string, refused: boolean, total: string, warnings: string[],
 *   forecast: import("/pages/components.js").Content | null }} Quote
 */

/** @param {string} was The sentence before the terms changed. */
export const earlierTerms = (was) => was && make("p", "warning", "Before the terms changed: ", ...words(`“${was}”`));

/** @param {Quote} quote */
export const quoteDetails = ({ total, warnings, forecast }) => [
  total && figure(total, total.startsWith("+") ? "good" : ""),
  ...warnings.map((text) => make("p", "warning", ...words(text))),
  forecast && draw(forecast),
];
