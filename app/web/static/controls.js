// The controls of a form. Each kind gives an element, and a function that reads its value.

let groups = 0;

function chips(label, options, chosen = () => {}) {
  const name = `group-${groups++}`;
  const inputs = options.map((value) => el("input", { type: "radio", name, value, onchange: () => chosen(value) }));
  if (inputs.length === 1) Object.assign(inputs[0], { checked: true }).onchange();
  const labels = inputs.map((input) => el("label", { className: "chip" }, input, el("bdi", {}, input.value)));
  const element = el("fieldset", { ariaLabel: label || "Your answer" }, label && el("legend", {}, label));
  element.append(el("div", { className: "chips" }, labels));
  return { element, read: () => inputs.find((input) => input.checked)?.value ?? "" };
}

function fields(named) {
  const parts = named.map(([name, form]) => [name, control(form, name)]);
  const element = el("div", { className: "form" }, parts.map(([, part]) => part.element));
  return { element, read: () => Object.fromEntries(parts.map(([name, part]) => [name, part.read()])) };
}

const CONTROLS = {
  choice: ({ options }, label) => chips(label, options),
  record: (form) => fields(form.fields),

  several({ options, count, comma }, label) {
    const inputs = options.map((value) => el("input", { type: "checkbox", value }));
    const labels = inputs.map((input) => el("label", { className: "chip" }, input, el("bdi", {}, input.value)));
    const element = el("fieldset", {}, el("legend", {}, `${label || "Your answer"}: pick ${count}`));
    element.append(el("div", { className: "chips" }, labels));
    return { element, read: () => inputs.filter((input) => input.checked).map((input) => input.value).join(comma) };
  },

  number({ low, high, step }, label) {
    const input = el("input", { type: "number", min: low, max: high, step });
    return { element: el("label", {}, `${label || "A number"}, from ${low} to ${high}`, input), read: () => input.value };
  },

  text({ hint, most }, label) {
    const input = el("textarea", { rows: 3, dir: "auto", ariaLabel: label || "Your answer" });
    const count = el("span", { className: "caption" }, hint);
    input.oninput = () => most && say(count, `${[...input.value].length} of ${most} characters`);
    input.onkeydown = (event) => {
      if (most && event.key === "Enter" && !event.shiftKey && !event.isComposing) {
        event.preventDefault();
        input.form.requestSubmit();
      }
    };
    return { element: el("label", {}, label, input, count), read: () => input.value };
  },

  verbs({ verbs }, label) {
    const parts = new Map(verbs.map(([verb, named]) => [verb, fields(named)]));
    const rest = el("div");
    const verb = chips(label, [...parts.keys()], (chosen) => rest.replaceChildren(parts.get(chosen).element));
    const read = () => verb.read() && { verb: verb.read(), ...parts.get(verb.read()).read() };
    return { element: el("div", { className: "form" }, verb.element, rest), read };
  },
};

function control(form, label = "") {
  return CONTROLS[form.kind](form, label);
}
