// The controls of a form. Each kind gives an element, a function that reads its value, and one that writes it back.

let groups = 0;

function chip(input, quoted) {
  const label = el("label", { className: quoted ? "chip quoting" : "chip" }, input, el("bdi", {}, input.value));
  if (quoted) label.append(quotation(...quoted));
  return label;
}

function chips(label, options, quotations = [], chosen = () => {}) {
  const name = `group-${groups++}`;
  const inputs = options.map((value) => el("input", { type: "radio", name, value, onchange: () => chosen(value) }));
  const write = (value) => inputs.filter((input) => input.value === value).forEach((input) => {
    input.checked = true;
    chosen(value);
  });
  if (options.length === 1) write(options[0]);
  const element = el("fieldset", { ariaLabel: label || "Your answer" }, label && el("legend", {}, label));
  element.append(el("div", { className: "chips" }, inputs.map((input, place) => chip(input, quotations[place]))));
  return { element, write, read: () => inputs.find((input) => input.checked)?.value ?? "" };
}

function fields(named) {
  const parts = named.map(([name, form]) => [name, control(form, name)]);
  return {
    element: el("div", { className: "form" }, parts.map(([, part]) => part.element)),
    read: () => Object.fromEntries(parts.map(([name, part]) => [name, part.read()])),
    write: (values) => parts.forEach(([name, part]) => part.write(values[name] ?? "")),
  };
}

const CONTROLS = {
  choice: ({ options, quotations }, label) => chips(label, options, quotations),
  record: (form) => fields(form.fields),

  several({ options, quotations, count, comma }, label) {
    const inputs = options.map((value) => el("input", { type: "checkbox", value }));
    const element = el("fieldset", {}, el("legend", {}, `${label || "Your answer"}: pick ${count}`));
    element.append(el("div", { className: "chips" }, inputs.map((input, place) => chip(input, quotations[place]))));
    return {
      element,
      read: () => inputs.filter((input) => input.checked).map((input) => input.value).join(comma),
      write: (value) => inputs.forEach((input) => (input.checked = value.split(comma).includes(input.value))),
    };
  },

  number({ low, high, step }, label) {
    const input = el("input", { type: "number", min: low, max: high, step });
    const element = el("label", {}, `${label || "A number"}, from ${low} to ${high}`, input);
    return { element, read: () => input.value, write: (value) => (input.value = value) };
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
    return { element: el("label", {}, label, input, count), read: () => input.value, write: (value) => (input.value = value) };
  },

  verbs({ verbs }, label) {
    const parts = new Map(verbs.map(([verb, named]) => [verb, fields(named)]));
    const rest = el("div");
    const verb = chips(label, [...parts.keys()], [], (chosen) => rest.replaceChildren(parts.get(chosen).element));
    return {
      element: el("div", { className: "form" }, verb.element, rest),
      read: () => verb.read() && { verb: verb.read(), ...parts.get(verb.read()).read() },
      write(values) {
        verb.write(values.verb);
        parts.get(values.verb)?.write(values);
      },
    };
  },
};

function control(form, label = "") {
  return CONTROLS[form.kind](form, label);
}
