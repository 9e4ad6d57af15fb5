// The host's page: the games of this server with the links to their seats, and the earlier runs in its folder.

const LOBBY_MILLISECONDS = 1000;
const watching = (number) => `#host=${link.get("host")}&game=${number}`;
const isOn = (status) => status === "starting" || status === "playing";

// Nothing may move or be replaced between a button's press and its release, or the click would be lost.
let pressed = false;
addEventListener("pointerdown", ({ target }) => (pressed = !target.closest("select")), true);
for (const release of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(release, () => setTimeout(() => (pressed = false), 50), true);

async function afterClick(change) {
  while (pressed) await sleep(20);
  change();
}

function action(label, work) {
  const button = el("button", { type: "button" }, label);
  button.onclick = async (event) => {
    if (event.detail > 1) return;
    button.disabled = true;
    await work().then(() => say($("declined"), ""), (error) => say($("declined"), error.message));
    button.disabled = false;
  };
  return button;
}

// Stop or Continue, as the game stands.
function gameSwitch({ status, begun }, number, changed = async () => {}) {
  if (isOn(status)) return action("Stop", () => api(`games/${number}/stop`, {}).then(changed));
  return status === "stopped" && begun && action("Continue", () => api(`games/${number}/continue`, {}).then(changed));
}

function seatLink([name, token], number, changed) {
  if (!token) {
    const renew = action("New link", () => api(`games/${number}/links`, { player: name }).then(changed));
    renew.ariaLabel = `New link for ${name}`;
    return el("div", { className: "seat" }, el("span", {}, el("bdi", {}, name), " keeps the link from before."), renew);
  }
  const address = `${location.origin}/#seat=${token}`;
  const copy = el("input", { value: address, readOnly: true, ariaLabel: `The link for ${name}`, onfocus: () => copy.select() });
  return el("div", { className: "seat" }, el("a", { href: address, target: "_blank" }, "Play ", el("bdi", {}, name)), copy);
}

function gameCard(state, number, changed) {
  const { game, status, run, seats, ending, trouble } = state;
  const watch = seats.length && status !== "over" ? "Watch, and see every secret" : "Watch";
  return el(
    "section",
    { className: "card form" },
    el("h2", {}, `${number + 1}. ${titled(game)}`, el("span", { className: "tag" }, status)),
    trouble && el("p", { className: "notice" }, trouble),
    isOn(status) && seats.some(([, token]) => token) && el("p", { className: "caption" }, "Send each person their own link."),
    seats.map((seat) => seatLink(seat, number, changed)),
    ending && el("p", { dir: "auto" }, isolated(ending)),
    run && el("p", { className: "caption" }, `The run is in ${run}`),
    el("div", { className: "seat" }, el("a", { href: watching(number) }, watch), gameSwitch(state, number, changed)),
  );
}

function earlierCard({ name, game, status, run, when, ending }, changed) {
  const opened = async () => (await api("runs", { name })).number;
  const watch = action("Watch", async () => (location.hash = watching(await opened())));
  const goOn = action("Continue", async () => api(`games/${await opened()}/continue`, {}).finally(changed));
  return el(
    "section",
    { className: "card form" },
    el("h2", {}, titled(game), el("span", { className: "tag" }, status)),
    ending && el("p", { dir: "auto" }, ending),
    el("p", { className: "caption" }, `${when}, in ${run}`),
    status !== "damaged" && el("div", { className: "seat" }, watch, status === "stopped" && goOn),
  );
}

async function lobby() {
  let listed = "";

  async function showGames() {
    const { started, earlier } = await api("lobby");
    const now = JSON.stringify([started, earlier]);
    if (now === listed) return;
    listed = now;
    const cards = [...started.map((state, number) => gameCard(state, number, showGames)).reverse(), ...earlier.map((run) => earlierCard(run, showGames))];
    const none = el("p", { className: "card caption" }, "Games that you start appear here, with a link for each seat.");
    await afterClick(() => $("started").replaceChildren(...(cards.length ? cards : [none])));
  }

  await orderForm(await patiently(() => api("lobby")), async (number, hasPeople) => {
    if (!hasPeople) return location.assign(watching(number));
    await showGames();
    $("started").querySelector("a")?.focus();
  });
  say($("status"), "Choose a game and who plays it. Then watch, or take a seat.");
  $("lobby").hidden = false;
  for (;;) await patiently(showGames).then(() => sleep(LOBBY_MILLISECONDS));
}
