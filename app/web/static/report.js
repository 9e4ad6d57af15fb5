// A run's report: which entries a view holds, and how many of them are on the page.

const PAGE = 400;
const { players, texts, entries, pictures, rightToLeft, fork } = JSON.parse($("data").textContent);
const posts = new Map();
const showPictures = gallery($("gallery"), pictures);
const state = { shown: [], position: 0, feed: false };

isolateNames(rightToLeft);
for (const text of document.querySelectorAll(".names")) text.replaceChildren(...isolated(text.textContent));

let phase = 0;
entries.forEach((entry, index) => {
  phase += entry.style === "phase";
  Object.assign(entry, { index, phase, text: texts[entry.text], question: texts[entry.question] });
  if (entry.post) posts.set(entry.post.id, Object.assign(entry.post, { text: texts[entry.post.text] }));
});

function viewOf(place) {
  if (place === null) {
    return entries.filter((entry) => !entry.again).map((entry) => ({ ...entry, to: entry.to?.map((n) => players[n]) }));
  }
  const own = (entry) => entry.speaker === players[place];
  return entries
    .filter((entry) => entry.to?.includes(place) ?? true)
    .map((entry) => ({ ...entry, to: undefined, folded: own(entry) ? entry.folded : undefined }));
}

function postOf(entry) {
  return entry.post ?? (entry.seen && (posts.get(entry.seen) ?? { id: entry.seen, author: entry.speaker, text: entry.text }));
}

function matches(entry, query) {
  if (/^#\d+$/.test(query) && entry.decision === Number(query.slice(1))) return true;
  const notes = state.feed ? [postOf(entry).author, ...(postOf(entry).topics ?? [])] : [...(entry.folded ?? []), ...(entry.quoted ?? [])].flat();
  return [entry.text, entry.speaker, entry.question, ...notes].some((text) => text?.toLowerCase().includes(query));
}

function search(text) {
  $("search").value = text;
  render();
}

// A decision's number, which gives the command that forks the run there.
function forking(decision) {
  const button = el("button", { className: "link", title: "Fork here" }, `#${decision}`);
  const command = el("input", { className: "command", readOnly: true, ariaLabel: "The command to fork here" });
  command.value = `${fork} --at ${decision}`;
  button.onclick = () => {
    button.closest(".entry").append(command);
    command.focus();
    command.select();
  };
  return button;
}

function element(entry, query) {
  if (!state.feed) return entryElement(entry, query, forking);
  const post = postOf(entry);
  return postElement(post, posts.get(post.parent), query, search);
}

function render(most = PAGE) {
  const [pane, query] = [$("pane"), $("search").value.trim().toLowerCase()];
  let found = query ? state.shown : state.shown.slice(0, state.position);
  if (state.feed) found = [...new Map(found.filter(postOf).map((entry) => [postOf(entry).id, entry])).values()];
  if (query) found = found.filter((entry) => matches(entry, query));
  $("found").textContent = query ? `${found.length.toLocaleString()} found` : "";

  const rows = found.slice(-most).map((entry) => {
    const row = element(entry, query);
    if (query) row.append(el("button", { className: "link", onclick: () => goTo(entry) }, "Go there"));
    return row;
  });
  if (found.length > most) {
    const more = `Show earlier (${(found.length - most).toLocaleString()} more)`;
    rows.unshift(el("button", { className: "more", onclick: () => showEarlier(most) }, more));
  }
  if (!query && !state.feed && state.position < state.shown.length) rows.at(-1)?.classList.add("current");
  pane.replaceChildren(...(state.feed ? rows.reverse() : rows));
  if (most === PAGE) pane.scrollTop = state.feed || query ? 0 : pane.scrollHeight;
}

function showEarlier(most) {
  const [pane, below] = [$("pane"), $("pane").scrollHeight - $("pane").scrollTop];
  const top = pane.scrollTop;
  render(most + PAGE);
  pane.scrollTop = state.feed ? top : pane.scrollHeight - below;
  pane.focus({ preventScroll: true });
}

function goTo(entry) {
  $("search").value = "";
  load(state.shown, state.shown.indexOf(entry) + 1);
  $("pane").focus({ preventScroll: true });
}

const load = timeline((position) => {
  state.position = position;
  render();
  showPictures(position < state.shown.length ? state.shown[position - 1].phase : Infinity);
});

function changeView() {
  const place = $("viewer").value === "" ? null : Number($("viewer").value);
  const now = state.position < state.shown.length ? state.shown[state.position - 1].index : Infinity;
  history.replaceState($("viewer").value, "");
  document.body.classList.toggle("as-player", place !== null);
  state.shown = viewOf(place);
  load(state.shown, state.shown.findLastIndex((entry) => entry.index <= now) + 1);
}

for (const [id, feed] of [["show-story", false], ["show-feed", true]]) {
  $(id).onclick = () => {
    state.feed = feed;
    $("show-story").ariaPressed = String(!feed);
    $("show-feed").ariaPressed = String(feed);
    render();
  };
}
$("show-feed").hidden = !posts.size;
$("viewer").append(...players.map((name, place) => new Option(`As ${name}`, place)));
$("viewer").value = players[history.state] === undefined ? "" : history.state; // as it was before Back or a reload
$("viewer").onchange = changeView;
$("search").oninput = () => render();
changeView();
if (state.shown.length <= PAGE) {
  // Open at the top, unless that is a long list of who is who.
  const opening = state.shown.findLastIndex((entry) => entry.style === "rules" && entry.phase === 0);
  const [top, first] = [0, opening > 24 ? opening + 1 : 0].map((place) => $("pane").children[place]?.offsetTop ?? 0);
  $("pane").scrollTop = first - top;
}
