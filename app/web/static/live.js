// A live game, from a seat or all-seeing. The token stays behind the #, so a reload keeps it and no log holds it.

const link = new URLSearchParams(location.hash.slice(1));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const titled = (name) => name.replaceAll("_", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const STATUS = { starting: "The game is starting. A model may take a while to load.", playing: "The game is on.", stopping: "The game is stopping." };
const [MOST_ROWS, WAIT_SECONDS, RETRY_MILLISECONDS] = [3000, 0.5, 1000];
const remember = (name, value) => sessionStorage.setItem(name, JSON.stringify(value));
const recalled = (name) => JSON.parse(sessionStorage.getItem(name));

class Refused extends Error {}

async function api(path, body) {
  const headers = { Authorization: `Bearer ${link.get("seat") ?? link.get("host")}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  if (response.status >= 500) throw new Error("The server failed. Its terminal says why.");
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer.detail);
  return answer;
}

async function patiently(work) {
  for (;;) {
    try {
      const result = await work();
      say($("problem"), "");
      return result;
    } catch (error) {
      if (error instanceof Refused) throw error;
      say($("problem"), "The server cannot be reached. Trying again…");
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

function append(entries) {
  const pane = $("pane");
  const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 80;
  pane.append(...entries.map((entry) => entryElement(entry)));
  while (pane.children.length > MOST_ROWS) pane.firstChild.remove();
  return () => following && (pane.scrollTop = pane.scrollHeight);
}

function show({ entries, state }) {
  const { game, player, status, ending, ask, trouble } = state;
  isolateNames(state.right_to_left);
  $("table").hidden = false;
  const keepUp = append(entries);
  say($("title"), `${titled(game)}: ${player ? `you are ${player}` : "all-seeing view"}`);
  document.title = (ask ? "Your turn · " : "") + $("title").textContent;
  say($("status"), ask ? "It is your turn." : (ending ?? STATUS[status]));
  say($("trouble"), trouble);
  showWaiting(state);
  showStandings(state.standings, player);
  showAsk(ask);
  keepUp();
}

async function follow(path, changed = () => {}) {
  for (let since = 0, mark = "", view = null; ; ) {
    const news = await patiently(() => api(`${path}?since=${since}&known=${mark}&wait=${WAIT_SECONDS}`));
    if (news.state.view !== view && since > 0) {
      // The server has started anew, and tells the story again.
      $("pane").replaceChildren();
      [since, mark] = [0, ""];
      continue;
    }
    if (news.entries.length || news.mark !== mark) {
      show(news);
      changed(news);
    }
    [since, mark, view] = [since + news.entries.length, news.mark, news.state.view];
    if (news.state.status === "over" && news.entries.length < 100) return;
  }
}

function watch(number) {
  $("title").before(el("a", { href: `#host=${link.get("host")}` }, "← All games"));
  let [drawing, due, status] = [false, false, null];

  async function draw() {
    for (drawing = true; due; await sleep(3000)) {
      due = false;
      gallery($("gallery"), await api(`games/${number}/pictures`).catch(() => []))();
    }
    drawing = false;
  }

  return follow(`games/${number}`, ({ state }) => {
    if (status !== state.status) $("switch").replaceChildren(gameSwitch(state, number) || "");
    [status, due] = [state.status, true];
    if (!drawing) draw();
  });
}

function start() {
  if (link.has("seat")) return follow("seat");
  if (link.has("host")) return link.has("game") ? watch(Number(link.get("game"))) : lobby();
  return Promise.reject(new Error("Open the link that the server printed, or the one that your host sent you."));
}

addEventListener("hashchange", () => location.reload());
start().catch((error) => say($("problem"), error.message));
