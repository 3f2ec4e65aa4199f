// The link to an app on the server. The server keeps this tab's app running, so it is found as it was left.
import { say } from "./status.js";
import { recall, remember } from "./storage.js";

const PAGE_VERSION = "3"; // as in server/tabs.py
const RECONNECTING = "Reconnecting… The game is saved.";
const CROWDED = "Too many Banker tabs are open. Close one, and this one will open.";
const MISMATCHED = "This page and the server are of different releases. Start banker serve again. The game is saved.";
const TOO_MANY = 4429;
const TAKEN_OVER = 4409;
const OTHER_RELEASE = 4426;
const SILENCE_MS = 5000;
const SLOWEST_BYTES_A_MS = 100;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const token = new URLSearchParams(location.search).get("token"); // in case cookies are blocked
let socket, quietUntil;
let tab = recall("sessionStorage", "tab") || history.state?.tab;

// Where storage is blocked, the history keeps the name through a reload.
function nameThisTab() {
  tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (!remember("sessionStorage", "tab", tab)) history.replaceState({ ...history.state, tab }, "");
  return tab;
}

function send(...message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const text = JSON.stringify(message);
  socket.send(text);
  if (message[0] === "file") quietUntil += text.length / SLOWEST_BYTES_A_MS;
}

// If a reload brings this same page back, it is the server that is out of date.
function reloadOnce() {
  if (recall("sessionStorage", "reloadedFrom") === PAGE_VERSION) return;
  if (remember("sessionStorage", "reloadedFrom", PAGE_VERSION)) location.reload();
}

// Resolves with the close code. Sleep and lost Wi-Fi close nothing: they only go quiet.
function converse(grid, receive) {
  const query = new URLSearchParams({ ...grid(), page: PAGE_VERSION, tab: tab ?? nameThisTab(), ...(token && { token }) });
  const own = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?${query}`));
  const heard = () => (quietUntil = Math.max(quietUntil ?? 0, performance.now() + SILENCE_MS));
  heard();
  own.onopen = () => send("resize", grid()); // it may have been turned meanwhile
  own.onmessage = ({ data }) => {
    heard();
    const [kind, detail] = JSON.parse(data);
    if (kind === "reload") return reloadOnce();
    remember("sessionStorage", "reloadedFrom", "");
    if (kind !== "pong") receive(kind, detail);
  };
  return new Promise((resolve) => {
    const watch = setInterval(() => {
      send("ping", null);
      if (document.hidden) heard(); // a hidden tab's timers are slowed, so it is not judged
      else if (performance.now() > quietUntil) end({});
    }, 1500);
    const end = (own.onclose = ({ code }) => {
      clearInterval(watch);
      own.onclose = own.onmessage = null;
      own.close();
      resolve(code);
    });
  });
}

async function waitForTheServer() {
  for (let wait = 200; ; wait = Math.min(wait * 1.5, 2000)) {
    await pause(wait);
    const reply = await fetch(token ? `/?${new URLSearchParams({ token })}` : "/", { cache: "no-store", signal: AbortSignal.timeout(2000) }).catch(() => null);
    if (reply?.ok) return;
    if (reply?.status === 403) say("This link is out of date. Scan the new QR code.");
  }
}

async function stayConnected(grid, receive) {
  for (;;) {
    const began = performance.now();
    const code = await converse(grid, receive);
    if (code === TAKEN_OVER) nameThisTab(); // a duplicate of this tab has its app now
    say({ [TOO_MANY]: CROWDED, [OTHER_RELEASE]: MISMATCHED }[code] ?? RECONNECTING);
    if (performance.now() - began < 2000) await pause(2000);
    await waitForTheServer();
  }
}

export function connect(grid, receive) {
  // Keep the token off the screen, unless a reload will need it. Cookies and storage are blocked together.
  if (remember("sessionStorage", "tab", tab ?? "")) history.replaceState(history.state, "", "/");
  stayConnected(grid, receive);
  return send;
}
