// A live game, from a seat or all-seeing. The token stays behind the #, so a reload keeps it and no log holds it.

const link = new URLSearchParams(location.hash.slice(1));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const titled = (name) => name.replaceAll("_", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const STATUS = { starting: "The game is starting. A model may take a while to load.", playing: "The game is on." };
const MOST_ROWS = 3000;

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
      await sleep(2000);
    }
  }
}

function showAsk(ask) {
  const form = $("ask");
  form.hidden = !ask;
  if (!ask || form.dataset.number === String(ask.number)) return;
  const answer = control(ask.controls);
  const reason = el("p", { className: "notice", role: "alert", hidden: true });
  const send = el("button", { className: "primary" }, "Send");
  const rule = ask.rule ? [el("p", { className: "caption" }, ask.rule)] : [];
  form.dataset.number = ask.number;
  form.replaceChildren(el("h2", {}, ask.question), ...rule, answer.element, reason, send);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const sent = api("seat", { number: ask.number, answer: answer.read() });
    const { rejected } = await sent.catch((error) => ({ rejected: error.message }));
    say(reason, rejected && `Not accepted. ${rejected}`);
  };
  form.querySelector("input, textarea").focus({ preventScroll: true });
}

function append(entries) {
  const pane = $("pane");
  const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 80;
  pane.append(...entries.map((entry) => entryElement(entry)));
  while (pane.children.length > MOST_ROWS) pane.firstChild.remove();
  return () => following && (pane.scrollTop = pane.scrollHeight);
}

async function follow(path, changed = () => {}) {
  for (let since = 0, mark = ""; ; ) {
    const news = await patiently(() => api(`${path}?since=${since}&known=${mark}`));
    const { game, player, status, ending, ask } = news.state;
    [since, mark] = [since + news.entries.length, news.mark];
    $("table").hidden = false;
    const keepUp = append(news.entries);
    $("title").textContent = `${titled(game)}: ${player ? `you are ${player}` : "all-seeing view"}`;
    document.title = (ask ? "Your turn · " : "") + $("title").textContent;
    say($("status"), ask ? "It is your turn." : (ending ?? STATUS[status]));
    say($("waiting"), player && !ask && (ending ?? "Waiting for the others…"));
    showAsk(ask);
    keepUp();
    await changed(news);
    if (ending && news.entries.length < 100) return;
  }
}

function watch(number) {
  $("title").before(el("a", { href: `#host=${link.get("host")}` }, "← All games"));
  let drawn = 0;
  return follow(`games/${number}`, async ({ entries, state }) => {
    if (!state.ending && !(entries.length && Date.now() > drawn + 3000)) return;
    gallery($("gallery"), await api(`games/${number}/pictures`).catch(() => []))();
    drawn = Date.now();
  });
}

function start() {
  if (link.has("seat")) return follow("seat");
  if (link.has("host")) return link.has("game") ? watch(Number(link.get("game"))) : lobby();
  return Promise.reject(new Error("Open the link that the server printed, or the one that your host sent you."));
}

addEventListener("hashchange", () => location.reload());
start().catch((error) => say($("problem"), error.message));
