/** Shows the chat and the log. Each line is also announced to screen readers, and a board may show the latest in `#news`. */

import { byId, isShown, picture } from "../lib/dom.js";
import { listen, send } from "./connection.js";
import { afterScene } from "./effects/scenes.js";
import { announce, setUpNews } from "./news.js";

const LINES_KEPT = 1000;
const LATEST = 8;

/** @typedef {{type: string, line: string, speaker?: string, character?: string, phrase?: string}} Cue */

/** @param {string} tag @param {string} textContent */
const make = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

/** @param {Cue} cue */
function paragraph({ line, speaker }) {
  const text = make("p", line);
  if (speaker) text.prepend(make("b", speaker));
  return text;
}

/** @param {Cue} cue */
function entry(cue) {
  const item = make("li");
  item.dataset.type = cue.type;
  if (cue.speaker) item.appendChild(Object.assign(make("span"), { className: "portrait" })).append(picture(cue.character ?? "eye"));
  item.append(paragraph(cue));
  return item;
}

/** Adds a line to the feed. Someone who has scrolled back keeps their place, which Safari would not see to. @param {Element} line */
function appendLine(line) {
  const list = byId("feed");
  const scroller = list?.parentElement;
  if (!scroller) return;
  const { scrollTop, scrollHeight } = scroller;
  list.append(line);
  // The feed is reversed, so `scrollTop` is 0 at its end and negative above.
  if (scrollTop < -1) scroller.scrollTop = scrollTop - (scroller.scrollHeight - scrollHeight);
  if (list.childElementCount > LINES_KEPT) list.firstChild?.remove();
}

const visibilityObserver = new IntersectionObserver((entries) => {
  if (!entries.at(-1)?.isIntersecting) return;
  send({ kind: "recall" });
  delete byId("talk-button").dataset.unread;
});

function resetLog() {
  for (const id of ["feed", "news", "announcer"]) byId(id)?.replaceChildren();
  visibilityObserver.disconnect();
  visibilityObserver.observe(byId("talk-sheet"));
}

export function setUpChat() {
  setUpNews();
  listen("open", resetLog);
  // An account was deleted or words were taken back. The server resends the log up to the end of this frame, so it is cleared after the frame.
  for (const name of ["event:erased", "event:retracted"]) listen(name, () => queueMicrotask(resetLog));

  listen("earlier", (/** @type {Cue[]} */ cues) => byId("feed").prepend(...cues.filter(({ line }) => line).map(entry)));

  listen("event", (/** @type {Cue} */ cue) => {
    if (!cue.line) return;
    appendLine(entry(cue));
    announce(paragraph(cue));
    if (!cue.speaker) {
      afterScene(() => {
        byId("news")?.prepend(paragraph(cue));
        byId("news")?.children[LATEST]?.remove();
      });
    } else if (!cue.phrase && !isShown(byId("feed"))) {
      const { dataset } = byId("talk-button");
      dataset.unread = String(Math.min(99, Number(dataset.unread ?? 0) + 1));
    }
  });
}
