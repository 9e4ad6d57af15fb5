// The form that starts a game. What was typed outlasts a refusal, a reload and the Back button.

const TYPING_MILLISECONDS = 250;
const FIRST_FIELDS = 3;

function optionField({ name, kind, choices, meaning, hint, usual }, value = "") {
  const inputs = {
    choice: () => el("select", {}, new Option(`as usual${usual && `: ${usual}`}`, ""), choices.map((text) => new Option(text))),
    number: () => el("input", { inputMode: "decimal", placeholder: usual }),
    text: () => el("input", { dir: "auto", placeholder: usual }),
    lines: () => el("textarea", { rows: 2, dir: "auto", placeholder: usual, spellcheck: false }),
  };
  const input = Object.assign(inputs[kind](), { value, ariaLabel: name.replaceAll("_", " ").replaceAll(".", ": ") });
  input.dataset.option = name;
  return el("label", {}, input.ariaLabel, input, el("span", { className: "caption" }, `${meaning} ${hint ?? ""}`));
}

async function orderForm(menu, started) {
  const form = $("order");
  const { game, agents, model, seed, beliefs } = form.elements;
  const typed = () => Object.fromEntries([...form.querySelectorAll("[data-option]")].map((input) => [input.dataset.option, input.value]));
  const people = () => [...$("people").querySelectorAll(":checked")].map((input) => input.value);
  const read = () => ({ game: game.value, typed: typed(), people: people(), agents: agents.value, model: model.value, seed: seed.value, beliefs: beliefs.checked });
  const refusing = (work) => work().then(() => "", (error) => error.message).then((message) => afterClick(() => say($("refused"), message)));
  let [usual, players, typing, asked] = [{}, [], null, 0];

  function showSeats(names, taken) {
    if (String(names) === String(players)) return;
    players = names;
    const seat = (name) => el("input", { type: "checkbox", value: name, checked: taken.includes(name) });
    $("people").replaceChildren(...names.map((name) => chip(seat(name))));
  }

  async function checkOptions() {
    const own = ++asked;
    const found = await patiently(() => api("seats", { game: game.value, typed: typed() }));
    if (own === asked) await afterClick(() => showSeats(found.players, people()));
  }

  async function showGame(earlier = {}) {
    const [own, before] = [++asked, usual.agents];
    const found = await patiently(() => api("seats", { game: game.value }));
    if (own !== asked) return;
    usual = found;
    const labels = usual.fields.map((field) => optionField(field, earlier.typed?.[field.name]));
    $("options").replaceChildren(...labels.slice(0, FIRST_FIELDS));
    $("more-options").replaceChildren(...labels.slice(FIRST_FIELDS));
    $("more-options").parentElement.hidden = labels.length <= FIRST_FIELDS;
    const kinds = [...new Set([usual.agents, ...menu.agents])];
    const chosen = earlier.agents ?? (before === undefined || agents.value === before ? usual.agents : agents.value);
    agents.replaceChildren(...kinds.map((kind) => new Option(kind || "as the server was given", kind, false, kind === chosen)));
    model.placeholder = usual.model;
    say($("about"), usual.about);
    showSeats(usual.players, people());
  }

  async function start() {
    const order = read();
    const others = order.agents === usual.agents ? null : order.agents;
    const chosen = { agents: others, model: order.model.trim() || null, seed: order.seed || null, beliefs: order.beliefs || null };
    const { number } = await api("games", { ...order, ...chosen });
    await started(number, order.people.length > 0);
  }

  game.append(...menu.games.map((name) => new Option(name)));
  $("models").append(...menu.models.map((name) => new Option(name)));
  form.oninput = ({ target }) => {
    clearTimeout(typing);
    if (target === game) refusing(showGame).then(() => remember("order", read()));
    if (target.dataset.option) typing = setTimeout(() => refusing(checkOptions), TYPING_MILLISECONDS);
    remember("order", read());
  };
  $("start").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  form.onsubmit = async (event) => {
    event.preventDefault();
    if ($("start").disabled) return;
    clearTimeout(typing);
    $("start").disabled = true;
    await refusing(start);
    $("start").disabled = false;
  };

  const earlier = menu.games.includes(recalled("order")?.game) ? recalled("order") : null;
  if (earlier) [game.value, model.value, seed.value, beliefs.checked] = [earlier.game, earlier.model, earlier.seed, earlier.beliefs];
  await refusing(async () => {
    await showGame(earlier ?? {});
    if (earlier) await checkOptions();
  });
  for (const input of $("people").querySelectorAll("input")) input.checked = Boolean(earlier?.people.includes(input.value));
}
