// Building elements. A string among the children is always text, never markup.

const $ = (id) => document.getElementById(id);

function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

function say(element, text) {
  if (element.textContent !== (text || "")) element.replaceChildren(...isolated(text || ""));
  element.hidden = !text;
}

// A name that is written from right to left would turn "A voted for B" about, unless it is set apart.
let isolatedNames = null;

function isolateNames(names) {
  const escaped = names.toSorted((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const joining = "[\\p{Script=Arabic}\\p{Script=Hebrew}]";
  isolatedNames = names.length ? new RegExp(`(?<!${joining})(${escaped.join("|")})(?!${joining})`, "u") : null;
}

function isolated(text, children = (part) => [part]) {
  const parts = isolatedNames ? text.split(isolatedNames) : [text];
  return parts.flatMap((part, index) => (index % 2 ? [el("bdi", {}, children(part))] : children(part)));
}
