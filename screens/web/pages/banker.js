// Runs textual-serve's terminal. Its script exports nothing, so we reach it through the websocket.
import { followTouches } from "./touch.js";

const TOO_MANY = 4429;
const SILENCE_MS = 5000;
const element = document.getElementById("terminal");
let socket, grid, lastHeard;

function send(...message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// The largest font at which the home screen fits: 100×34 on its side, 80×50 upright.
function fontSize() {
  const [columns, rows] = innerWidth >= innerHeight ? [100, 34] : [80, 50];
  const ruler = document.createElement("span");
  ruler.textContent = "W".repeat(32);
  document.body.append(ruler);
  let size = 40;
  for (; size > 6; size -= 0.5) {
    ruler.style.cssText = `position: absolute; white-space: pre; font: ${size}px "Roboto Mono"`;
    const width = ruler.offsetWidth / 32, height = ruler.offsetHeight + 1;
    if (width * columns <= innerWidth - 16 && height * rows <= innerHeight) break;
  }
  ruler.remove();
  return size;
}

function say(text) {
  document.getElementById("status").textContent = text;
  document.body.classList.add("lost");
}

// A reload starts a new app process, which resumes the game from its file.
async function reconnect(wait = 200) {
  if (document.body.classList.contains("lost")) return;
  say("Reconnecting… The game is saved.");
  socket.close();
  for (; ; wait = Math.min(wait * 1.5, 2000)) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const reply = await fetch("/", { cache: "no-store", signal: AbortSignal.timeout?.(2000) }).catch(() => null);
    if (reply?.ok) return location.reload();
    if (reply?.status === 403) say("This link is out of date. Scan the new QR code.");
  }
}

function download(url) {
  Object.assign(document.createElement("a"), { href: url, download: "" }).click();
}

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    socket = this;
    lastHeard = Date.now();
    const asked = new URL(url).searchParams;
    this.#resized({ width: +asked.get("width"), height: +asked.get("height") });
    this.addEventListener("close", (event) => {
      if (event.code !== TOO_MANY) return reconnect(document.body.classList.contains("-first-byte") ? 200 : 2000);
      reconnect(4000);
      say("Too many Banker tabs are open. Close one, and this one will open.");
    });
    this.addEventListener("message", (event) => {
      lastHeard = Date.now();
      if (typeof event.data !== "string") return;
      const [kind, detail] = JSON.parse(event.data);
      event.stopImmediatePropagation(); // it would open a window, which Safari may block
      if (kind === "open_url") download(detail.url);
    });
  }

  #resized(size) {
    grid = size;
    Object.assign(element.dataset, size);
  }

  send(text) {
    const [kind, detail] = JSON.parse(text);
    if (kind === "resize") this.#resized(detail);
    if (this.readyState === WebSocket.OPEN) super.send(text);
  }
};

history.replaceState(null, "", "/"); // the token is in a cookie now; keep it off the screen
await Promise.all(["400", "700"].map((weight) => document.fonts.load(`${weight} 16px "Roboto Mono"`)));
if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
const fitted = fontSize();
element.dataset.fontSize = fitted;
element.dataset.sessionWebsocketUrl = `${location.origin.replace("http", "ws")}/ws`;
await new Promise((onload) => {
  document.head.append(Object.assign(document.createElement("script"), { src: "/static/js/textual.js", onload }));
});
window.onload();

// The terminal's hidden textarea would raise the on-screen keyboard; a real keyboard still reaches it.
const textarea = element.querySelector("textarea");
textarea.inputMode = "none";
addEventListener("keydown", () => textarea.focus(), true);
followTouches(element, () => grid, (data) => send("stdin", data));

// The terminal cannot change its font, so a rotation that needs another one reloads the page.
let settling;
addEventListener("resize", () => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    if (document.body.classList.contains("lost")) return; // the server is away; reconnecting reloads anyway
    const { width, height } = grid;
    const fits = (width >= 100 && height >= 34) || (width >= 80 && height >= 50);
    if (fontSize() !== fitted && (!fits || fontSize() > fitted * 1.2)) location.reload();
  }, 300);
});

// Sleep and lost Wi-Fi close nothing: they only go quiet. A hidden tab's timers are slowed, so it is not judged.
setInterval(() => {
  send("ping", "");
  if (document.hidden) lastHeard = Date.now();
  else if (Date.now() - lastHeard > SILENCE_MS) reconnect();
}, 1500);
