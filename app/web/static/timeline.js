// The controls that move through a list of entries. `moved` gets the number of entries that have happened.

const MILLISECONDS_A_CHARACTER = 18;

function timeline(moved) {
  const [slider, phases, play] = [$("timeline"), $("phase"), $("play")];
  let entries = [];
  let timer = null;

  function go(position) {
    slider.value = position;
    const now = entries[slider.value - 1];
    phases.value = now?.phase ?? 0;
    slider.ariaValueText = `${phases.selectedOptions[0]?.text}, entry ${slider.value} of ${entries.length}`;
    moved(Math.min(Number(slider.value), entries.length));
  }

  function pause() {
    clearTimeout(timer);
    Object.assign(play, { ariaPressed: "false", ariaLabel: "Play" });
  }

  function run(position) {
    go(position);
    if (position >= entries.length) return pause();
    const { style, text } = entries[position - 1];
    const wait = style === "rules" ? 150 : Math.min(4000, 500 + MILLISECONDS_A_CHARACTER * text.length);
    timer = setTimeout(() => run(position + 1), wait);
  }

  function jump(position) {
    pause();
    go(position);
  }

  const step = (by) => jump(Number(slider.value) + by);
  $("back").onclick = () => step(-1);
  $("forward").onclick = () => step(1);
  slider.oninput = () => step(0);
  phases.onchange = () => jump(entries.findLastIndex((entry) => entry.phase === Number(phases.value)) + 1);
  play.onclick = () => {
    if (play.ariaPressed === "true") return pause();
    Object.assign(play, { ariaPressed: "true", ariaLabel: "Pause" });
    run(Number(slider.value) >= entries.length ? 1 : Number(slider.value) + 1);
  };
  addEventListener("keydown", (event) => {
    if (event.target.matches("input, .scroll") || event.altKey || event.ctrlKey || event.metaKey) return;
    const act = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), "/": () => $("search").focus() }[event.key];
    if (act) event.preventDefault();
    act?.();
  });

  return function load(shown, position) {
    entries = shown;
    slider.max = entries.length;
    const titles = entries.filter((entry) => entry.style === "phase");
    phases.replaceChildren(new Option("Start", 0), ...titles.map((entry) => new Option(entry.text, entry.phase)));
    jump(position);
  };
}
