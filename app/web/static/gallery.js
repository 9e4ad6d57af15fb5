// Pictures that follow the timeline: each shows its latest frame, or a band over the phase.

function gallery(container, pictures) {
  const cards = pictures.map(({ title, caption, frames }) => {
    const holder = el("div", { className: "picture", role: "img", ariaLabel: `${title}. ${caption}` });
    const card = el("figure", { className: "card" }, el("h2", {}, title), holder);
    card.append(el("figcaption", { className: "caption" }, caption));
    return { card, holder, frames, shown: null };
  });
  container.replaceChildren(...cards.map((each) => each.card));

  return function show(phase = Infinity) {
    for (const each of cards) {
      const numbers = Object.keys(each.frames).map(Number);
      const frame = numbers.findLast((number) => number <= phase) ?? numbers[0];
      if (frame !== each.shown) {
        each.holder.replaceChildren(new DOMParser().parseFromString(each.frames[frame], "image/svg+xml").documentElement);
        each.shown = frame;
      }
    }
    for (const band of container.querySelectorAll('[id^="at-"]')) {
      band.classList.toggle("now", band.id.startsWith(`at-${phase}-`));
    }
  };
}
