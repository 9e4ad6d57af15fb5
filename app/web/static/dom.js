// Building elements. A string among the children is always text, never markup.

const $ = (id) => document.getElementById(id);

function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

function say(element, text) {
  element.textContent = text ?? "";
  element.hidden = !text;
}
