// The host's page: the form that starts a game, and the links to each game's seats.

const LOBBY_MILLISECONDS = 2000;

function seatLink([name, token]) {
  const address = `${location.origin}/#seat=${token}`;
  const copy = el("input", { value: address, readOnly: true, ariaLabel: `The link for ${name}`, onfocus: () => copy.select() });
  return el("div", { className: "seat" }, el("a", { href: address, target: "_blank" }, `Play ${name}`), copy);
}

function gameCard({ game, status, run, seats, ending }, number) {
  const running = status === "starting" || status === "playing";
  const watch = seats.length && running ? "Watch, and see every secret" : "Watch";
  return el(
    "section",
    { className: "card form" },
    el("h2", {}, `${number + 1}. ${titled(game)}`, el("span", { className: "tag" }, status)),
    running && seats.length > 0 && el("p", { className: "caption" }, "Send each person their own link."),
    seats.map(seatLink),
    ending && el("p", {}, ending),
    run && el("p", { className: "caption" }, `The run is in ${run}`),
    el(
      "div",
      { className: "seat" },
      el("a", { href: `#host=${link.get("host")}&game=${number}` }, watch),
      running && el("button", { onclick: () => api(`games/${number}/stop`, {}) }, "Stop"),
    ),
  );
}

async function lobby() {
  const [form, menu] = [$("order"), await api("lobby")];
  const { game, options, agents, model, seed, beliefs } = form.elements;
  const basics = () => ({ game: game.value, options: options.value.split("\n") });
  const people = () => [...$("people").querySelectorAll(":checked")].map((input) => input.value);
  const refusing = (work) => (event) => {
    event?.preventDefault();
    return work().then(() => say($("refused"), ""), (error) => say($("refused"), error.message));
  };
  let usual = {};
  let listed = "";

  async function showSeats() {
    const [before, taken] = [usual, people()];
    usual = await api("seats", basics());
    const seat = (name) => el("input", { type: "checkbox", value: name, checked: taken.includes(name) });
    if (String(usual.players) !== String(before.players)) {
      $("people").replaceChildren(...usual.players.map((name) => el("label", { className: "chip" }, seat(name), name)));
    }
    const kinds = [...new Set([usual.agents, ...menu.agents])];
    const chosen = before.agents === undefined || agents.value === before.agents ? usual.agents : agents.value;
    agents.replaceChildren(...kinds.map((kind) => new Option(kind || "as the server was given", kind, false, kind === chosen)));
    model.placeholder = usual.model;
  }

  async function showGames() {
    const { started } = await api("lobby");
    if (listed === (listed = JSON.stringify(started))) return;
    const none = el("p", { className: "card caption" }, "Games that you start appear here, with a link for each seat.");
    $("started").replaceChildren(...(started.length ? started.map(gameCard).reverse() : [none]));
  }

  game.append(...menu.games.map((name) => new Option(name)));
  $("models").append(...menu.models.map((name) => new Option(name)));
  game.onchange = options.onchange = refusing(showSeats);
  form.onsubmit = refusing(async () => {
    const { number } = await api("games", {
      ...basics(),
      people: people(),
      agents: agents.value === usual.agents ? null : agents.value,
      model: model.value.trim() || null,
      seed: seed.value || null,
      beliefs: beliefs.checked || null,
    });
    if (!people().length) location.hash += `&game=${number}`;
    await showGames();
    $("started").querySelector("a").focus();
  });
  await refusing(showSeats)();
  say($("status"), "Choose a game and who plays it. Then watch, or take a seat.");
  $("lobby").hidden = false;
  for (;;) await patiently(showGames).then(() => sleep(LOBBY_MILLISECONDS));
}
