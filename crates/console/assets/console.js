// Keeps a page's live parts current. Every page and form works without it.

const notice = document.getElementById("lost");
const address = document.querySelector("[data-live]")?.dataset.live;
let events;

function say(words) {
  notice.textContent = words;
  notice.hidden = !words;
}

function showTimes(root) {
  for (const time of root.querySelectorAll("time[data-second]")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(time.dataset.second * 1000).toLocaleString(undefined, style);
  }
}

// It keeps the reader's focus and their place in the output, and waits while they select text.
const held = new Map();
function replace(id, html) {
  const part = document.getElementById(id);
  const selection = getSelection();
  if (!selection.isCollapsed && part.contains(selection.anchorNode)) return held.set(id, html);
  held.delete(id);
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const old = part.querySelector("pre");
  const isFollowing = !old || old.scrollTop + old.clientHeight >= old.scrollHeight - 20;
  const top = isFollowing ? Number.MAX_SAFE_INTEGER : old.scrollTop;
  part.innerHTML = html;
  showTimes(part);
  const text = part.querySelector("pre");
  text?.scrollTo(0, Math.min(top, text.scrollHeight));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

// A browser has only six connections to a host, so a tab that is hidden gives its own back.
function listen() {
  events?.close();
  if (!address || document.hidden) return;
  events = new EventSource(address);
  events.addEventListener("part", (event) => replace(...JSON.parse(event.data)));
  events.addEventListener("fault", (event) => say(JSON.parse(event.data)));
  events.addEventListener("ended", (event) => {
    events.close();
    say(`${JSON.parse(event.data)} Load this page again to go on.`);
  });
  events.onerror = () => say("This page is not current. If that lasts, load it again.");
}

document.addEventListener("visibilitychange", listen);
document.addEventListener("selectionchange", () => {
  for (const [id, html] of [...held]) replace(id, html);
});
document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
showTimes(document);
document.querySelector("pre")?.scrollTo(0, 1e9);
listen();
