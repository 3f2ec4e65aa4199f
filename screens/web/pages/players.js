// A player's live page. Everything from the game is added as text, never as markup.
const POLL_MS = 400;
const main = document.querySelector("main");
const status = document.getElementById("status");
let choice = JSON.parse(localStorage.getItem("choice") ?? "{}");
let shown;

function make(tag, content, properties = {}) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...[content].flat());
  return element;
}

function list(title, items) {
  return items.length ? [make("h2", title), make("ul", items.map((item) => make("li", item)))] : [];
}

function choose(game, player) {
  choice = { game, player };
  localStorage.setItem("choice", JSON.stringify(choice));
  update();
}

function names(state) {
  const buttons = state.players.map(({ id, name, colour }) => {
    const button = make("button", name, { onclick: () => choose(state.game, id) });
    button.style.cssText = `background: ${colour}; color: var(--dark)`;
    return button;
  });
  return [make("h1", state.title), make("p", "Who are you?"), ...buttons];
}

function entry({ text, change, marks }) {
  return [make("span", [...marks.map((mark) => make("mark", mark)), text]), make("b", change)];
}

function wallet(state) {
  const { name, colour } = state.players.find(({ id }) => id === choice.player);
  const { cash, standing, holdings, entries } = state.player;
  const heading = make("h1", name);
  heading.style.color = colour;
  return [
    heading,
    make("p", cash, { id: "cash" }),
    ...standing.map((word) => make("mark", word)),
    ...(state.result ? [make("a", `${state.result}: download the report`, { href: "/export/html" })] : []),
    ...list("Holdings", holdings),
    ...list("The board", state.board.map(([label, amount]) => [make("span", label), make("b", amount)])),
    ...list("Your latest entries", entries.map(entry)),
    make("button", "I am someone else", { onclick: () => choose() }),
  ];
}

function show(state) {
  for (const [role, colour] of Object.entries(state.palette ?? {})) {
    document.documentElement.style.setProperty(`--${role}`, colour);
  }
  if (!state.game) main.replaceChildren(make("p", "Waiting for the Banker to start a game."));
  else main.replaceChildren(...(state.player && choice.game === state.game ? wallet(state) : names(state)));
}

async function update() {
  const asked = choice;
  try {
    const reply = await fetch(`/players/state?player=${asked.player ?? ""}`, { signal: AbortSignal.timeout?.(3000) });
    const text = await reply.text();
    status.textContent = reply.ok ? "" : text;
    if (reply.ok && asked === choice && text + asked.game !== shown) {
      shown = text + asked.game;
      show(JSON.parse(text));
    }
  } catch {
    status.textContent = "Reconnecting… This may be out of date.";
  }
}

for (;;) {
  await update();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
