// A post as a card, with the post that it answers. A click on its author or a topic searches for that.

const RELATIONS = { reply: "replies to", quote: "quotes", repost: "reposts" };

function postElement(post, parent, query, search) {
  const link = (text, className) => el("button", { className: `link ${className}`, dir: "auto", onclick: () => search(text) }, text);
  const reactions = [post.like && `${post.like} ♥`, post.dislike && `${post.dislike} disliked`].filter(Boolean);
  return el(
    "article",
    { className: "post" },
    el("span", { className: "tag" }, [...reactions, `post ${post.id}`].join(" · ")),
    link(post.author, "speaker"),
    post.kind in RELATIONS && el("span", { className: "question" }, `${RELATIONS[post.kind]} post ${post.parent}`),
    post.fate && el("span", { className: "fate" }, post.fate),
    post.text && el("p", { dir: "auto" }, marked(post.text, query)),
    parent && quotation(parent.author, parent.text),
    post.topics && el("div", { className: "topics" }, post.topics.map((topic) => link(topic, ""))),
  );
}
