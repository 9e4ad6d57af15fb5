// A person's side of a live game: the open ask, the move that was sent, and the standings at the end.

function showAsk(ask) {
  const form = $("ask");
  form.hidden = !ask;
  if (!ask) delete form.dataset.number;
  if (!ask || form.dataset.number === String(ask.number)) return;
  const answer = control(ask.controls);
  const reason = el("p", { className: "notice", role: "alert", hidden: true });
  const send = el("button", { className: "primary" }, "Send");
  const rule = ask.rule ? [el("p", { className: "caption" }, ask.rule)] : [];
  form.dataset.number = ask.number;
  form.replaceChildren(el("h2", { dir: "auto" }, isolated(ask.question)), ...rule, answer.element, send, reason);

  const about = `${link.get("seat").slice(0, 8)}/${ask.number}`;
  const draft = recalled("draft");
  if (draft?.about === about) answer.write(draft.answer);
  form.oninput = form.onchange = () => remember("draft", { about, answer: answer.read() });

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (send.disabled) return;
    Object.assign(send, { disabled: true, textContent: "Sending…" });
    const move = { number: ask.number, answer: answer.read() };
    const { rejected } = await patiently(() => api("seat", move)).catch((error) => ({ rejected: error.message }));
    say(reason, rejected && `Not accepted. ${rejected}`);
    Object.assign(send, { disabled: false, textContent: "Send" });
  };
  form.querySelector("input, textarea").focus({ preventScroll: true });
}

function showWaiting({ player, ask, sent, ending }) {
  $("waiting").hidden = !player || Boolean(ask) || (Boolean(ending) && !sent);
  say($("sent"), sent && `You sent: ${sent.text}`);
  say($("wait"), !ending && "Waiting for the others…");
}

function showStandings(standings = [], player) {
  $("standings").hidden = !standings.length;
  const row = (standing) =>
    el(
      "tr",
      { className: standing.player === player ? "own" : "" },
      el("td", {}, String(standing.place)),
      el("th", { scope: "row" }, el("bdi", {}, standing.player)),
      el("td", {}, standing.role),
      el("td", { className: "number" }, standing.score),
    );
  $("standings").querySelector("tbody").replaceChildren(...standings.map(row));
}
