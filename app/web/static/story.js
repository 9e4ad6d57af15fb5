// One entry of a story as an element. `to` holds names, and is there only in the all-seeing view.

const MOST_NAMES = 6;

function highlighted(text, query) {
  const start = query ? text.toLowerCase().indexOf(query) : -1;
  if (start < 0) return [text];
  const end = start + query.length;
  return [text.slice(0, start), el("mark", {}, text.slice(start, end)), ...highlighted(text.slice(end), query)];
}

const marked = (text, query) => isolated(text, (part) => highlighted(part, query));

function quotation(name, text, query = "") {
  return el("blockquote", {}, el("bdi", { className: "speaker" }, name), el("bdi", {}, marked(text, query)));
}

function audience({ to, speaker, style }) {
  if (!to || (style === "speech" && to.length === 1 && to[0] === speaker)) return "";
  if (!to.length) return "for the record";
  if (style === "move") return "secret";
  return `only to ${to.length > MOST_NAMES ? `${to.length} players` : to.join(", ")}`;
}

function folded(notes, query) {
  const labels = notes.map(([label]) => label);
  const rejections = labels.filter((label) => label === "rejected").length;
  const fellBack = labels.includes("fallback");
  const summary = [
    labels.length > rejections + fellBack && "thoughts",
    rejections && `${rejections} rejected`,
    fellBack && "fallback",
  ];
  const open = Boolean(query) && notes.some(([, text]) => text.toLowerCase().includes(query));
  return el(
    "details",
    { open, className: rejections || fellBack ? "trouble" : "" },
    el("summary", {}, summary.filter(Boolean).join(" · ")),
    el("dl", {}, notes.flatMap(([label, text]) => [el("dt", {}, label), el("dd", { dir: "auto" }, marked(text, query))])),
  );
}

function entryElement(entry, query = "", numbered = (decision) => `#${decision}`) {
  if (entry.style === "phase") return el("h2", { className: "entry phase" }, marked(entry.text, query));
  const [heardBy, isDecision] = [audience(entry), entry.decision !== undefined];
  const tags = [...isolated(heardBy), heardBy && isDecision && " · ", isDecision && numbered(entry.decision)];
  return el(
    "div",
    { className: `entry ${entry.style}` },
    (heardBy || isDecision) && el("span", { className: "tag" }, tags),
    entry.speaker && el("bdi", { className: "speaker" }, highlighted(entry.speaker, query)),
    entry.post?.fate && el("span", { className: "fate" }, entry.post.fate),
    entry.question && el("bdi", { className: "question" }, marked(entry.question, query)),
    el("p", { dir: "auto" }, marked(entry.text, query)),
    entry.quoted?.map(([name, text]) => quotation(name, text, query)),
    entry.folded && folded(entry.folded, query),
  );
}
