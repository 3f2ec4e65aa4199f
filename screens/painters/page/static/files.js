// Files in and out. A browser will save, share or pick a file only for a tap on the page's own button.
import { drawPicture } from "./picture.js";

const dialog = document.querySelector("dialog");
const [title, words, buttons] = dialog.querySelector("header").children;
const input = dialog.querySelector("input");
// WebKit runs not even this page's listeners in a frame that may run no scripts, so a policy forbids the report's own.
const frame = Object.assign(document.createElement("iframe"), { title: "The report", sandbox: "allow-same-origin allow-modals allow-scripts" });
const NO_SCRIPTS = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
const OWN_BASE = '<base href="about:srcdoc">'; // or a link within the report would lead to Banker's own address
// Chromium's canShare ignores a file's type, and its share then refuses all but a few (w3c/web-share issue 142).
const SHAREABLE = /Chrome\//.test(navigator.userAgent) ? /\.(csv|html|txt|png)$/ : /./;
const BOUNCE_MS = 350; // the second half of a double tap must not press what has just appeared

// A link within the report adds no step to the history, where it would use up a Back.
frame.onload = () =>
  frame.contentDocument.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    frame.contentWindow.location.replace(link.href);
  });

function ask(heading, text, choices, page = "") {
  const opened = performance.now();
  title.textContent = heading;
  words.textContent = text;
  buttons.replaceChildren(
    ...Object.entries({ Close: () => dialog.close(), ...choices }).map(([textContent, action]) => {
      const onclick = () => performance.now() - opened > BOUNCE_MS && action();
      return Object.assign(document.createElement("button"), { textContent, onclick });
    }),
  );
  frame.remove();
  dialog.querySelector(".picture")?.remove();
  if (page) dialog.append(Object.assign(frame, { srcdoc: NO_SCRIPTS + page + OWN_BASE }));
  dialog.classList.toggle("page", Boolean(page));
  if (!dialog.open) dialog.showModal();
  buttons.lastChild.focus();
}

function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  words.textContent = "The browser was asked to save it with your downloads.";
  if (!isSecureContext) words.append(" If it calls the download insecure, choose Keep.");
  if (navigator.standalone) words.append(` From the Home Screen it may save nothing, so ${isSecureContext ? "use Share" : "use Safari"}.`);
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name !== "AbortError") words.textContent = "The browser would not share this file.";
  }
}

export async function offer({ name, type, data }) {
  const file = new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt())], name, { type: type.split(";")[0] });
  const page = file.type === "text/html" ? await file.text() : "";
  const printing = page ? { Print: () => frame.contentWindow.print() } : {};
  ask(name, page ? "" : "The file is ready.", { ...printing, ...waysToKeep(file) }, page);
}

export async function offerPicture({ name, svg }) {
  const { file, image } = await drawPicture(svg, name);
  ask("The evening in one picture", "", waysToKeep(file));
  dialog.append(image);
}

function waysToKeep(file) {
  const choices = { Save: () => save(file) };
  if (SHAREABLE.test(file.name) && navigator.canShare?.({ files: [file] })) choices.Share = () => share(file);
  return choices;
}

// The dialog stays until the app has the file, since a connection may drop it.
export const taken = () => dialog.close();

export function pick({ prompt, megabytes }, take) {
  input.onchange = () => {
    const [file] = input.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onerror = () => (words.textContent = `${file.name} could not be read.`);
    reader.onload = () => {
      words.textContent = `Opening ${file.name}… If nothing happens, choose it again.`;
      take({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    };
    if (file.size > megabytes * 1e6) words.textContent = `${file.name} is past the limit of ${megabytes} MB.`;
    else reader.readAsDataURL(file.slice());
    input.value = "";
  };
  ask(prompt, "Games are added to those here. A box is shown to you before it is used.", { "Choose a file": () => input.click() });
}
