/** Flags what Sheriff's stylesheets ask about, and animates its events: coins and cards fly, and the final score is counted up. */

import { all, byId } from "../../js/lib/dom.js";
import { flagContents } from "../../js/lib/flags.js";
import { on } from "../../js/lib/listeners.js";
import { haptic } from "../../js/lib/telegram.js";
import { toast } from "../../js/lib/toast.js";
import { listen } from "../../js/room/connection.js";
import { fly, reducedMotion, showGain } from "../../js/room/effects/motion.js";
import { afterScene } from "../../js/room/effects/scenes.js";
import { sound } from "../../js/room/effects/sounds.js";
import { showOverSheet } from "../../js/room/news.js";
import { sheetContents } from "../../js/room/sheet_contents.js";

const MOST_COINS_FLYING = 8;
/** Milliseconds for each row of the final count. */
const ROW_DURATION = 800;

flagContents({
  ".stage": { market: ".market", modules: ".modules > p", "three-merchants": ".traders > :nth-child(3)", "three-offers": ".proposal:nth-of-type(3)" },
  ".stage, .dock, .turn": { gate: ".gate" },
  ".dock, .turn": { schemes: ".schemes" },
  ".dock": { guesses: ".guesses" },
  ".turn": { pack: ".pack", exchange: ".exchange", claim: ".claim" },
  ".stage, .market": { deputies: ".officers .stall + .stall" },
  ".market": { declaration: "q", bidding: ".haggle > *" },
  ".traders": { "three-merchants": ":scope > :nth-child(3)" },
  ".traders, .stall": { "large-camera": "[data-large]" },
  ".stall": { awaited: ".awaited", video: "video" },
  ".cargo": { deal: ".deal", "two-deals": ".deal ~ .deal" },
  ".secrets": { bag: ".bag" },
  ".gate, .case, form.pack, form.exchange": { checked: ":checked" },
  "form.pack, form.exchange": { "seven-cards": ".card:nth-child(7)" },
  ".case": { bid: ".bid" },
  ".bids": { "two-offers": ".proposal + .proposal" },
  ".sums button[data-open]": { icon: "svg" },
  ".sums, .tile": { count: ".tile input:not(:placeholder-shown)" },
  ".tile": { blank: ":placeholder-shown" },
  ".chip": { portrait: ".portrait" },
});

/** @param {number} seat @param {string} part */
const stallPart = (seat, part) => document.querySelector(`#stall-${seat} .${part}`);

/** @param {number} seat */
const isOwn = (seat) => byId(`stall-${seat}`)?.classList.contains("own");

/** @param {string[]} cards */
const pictures = (cards) => cards.map((card) => (byId(card)?.localName === "symbol" ? card : "card_back"));

/**
 * @param {number} payer
 * @param {number[]} payees Two payees are the deputies, whose coins go to the booty.
 * @param {number} coins
 * @param {string[]} cards
 */
function pay(payer, payees, coins, cards) {
  const pieces = [...Array(Math.min(coins, MOST_COINS_FLYING)).fill("coin"), ...pictures(cards)];
  afterScene(() => {
    const [from, to] = [stallPart(payer, "money"), payees.length > 1 ? byId("booty") : stallPart(payees[0], "money")];
    fly(pieces, from, to);
    if (!coins) return;
    sound("coins");
    showGain(-coins, from);
    showGain(coins, to);
  });
}

listen("event:exchanged", ({ seat, cards }) => fly(cards, stallPart(seat, "load"), document.querySelector(".piles")));
listen("event:bag_sealed", () => sound("thud"));
listen("event:offered", () => sound("tick"));
listen("event:price_asked", ({ bag }) => {
  if (!isOwn(bag)) return;
  sound("turn");
  haptic("warning");
});
listen("event:offer_rejected", ({ author, line }) => {
  if (!isOwn(author)) return;
  sound("bad");
  toast(line, true);
});
for (const type of ["offer_lapsed", "vote_dropped"]) listen(`event:${type}`, ({ seat, line }) => isOwn(seat) && toast(line));
listen("event:promise_broken", ({ line }) => showOverSheet(line));
for (const type of ["offered", "price_asked"]) {
  listen(`event:${type}`, ({ bag, author, seat, line }) => {
    if ((isOwn(bag) || document.querySelector(".officers .own")) && !isOwn(author ?? seat)) showOverSheet(line);
  });
}

/** @type {Set<string>} The kinds of card that have been explained as they were picked. Once is enough there. */
const explained = new Set();

// A card in a button is that button's label, so a tap on it only presses the button.
on("click", ".card, .heap > span, .shelf > span, #orders > span, .tile > [data-step='1']", async (card) => {
  const image = card.querySelector("svg");
  const kind = image.classList[0] ?? image.firstChild.getAttribute("href").slice(1);
  if (card.parentElement.closest("button")) return;
  if (card.closest("form")) {
    if (explained.has(kind)) return;
    explained.add(kind);
  }
  await sheetContents();
  const note = byId("card-notes")?.getElementsByClassName(kind)[0];
  if (note) toast(note.textContent ?? "");
});

listen("event:order_filled", ({ seat }) => fly(["scroll"], byId("orders"), stallPart(seat, "shelf")));
listen("event:booty_taken", ({ seat, card }) => fly(pictures([card]), byId("booty"), stallPart(seat, "shelf")));
listen("event:promise_broken", () => haptic("error"));

for (const type of ["bag_passed", "bag_opened", "debt_paid"]) {
  listen(`event:${type}`, ({ seat, payees, coins, cards }) => payees && pay(seat, payees, coins, cards));
}
listen("event:bag_opened", () => haptic("thud"));

/** @type {Animation[]} */
let counting = [];

listen("event:scored", () => {
  if (reducedMotion.matches || document.hidden) return;
  const parts = all(".scores [data-part]");
  const totals = all(".scores tfoot td");
  const end = parts.length * ROW_DURATION;
  /** @param {HTMLElement} element @param {number} delay */
  const reveal = (element, delay) =>
    element.animate({ opacity: [0, 1], transform: ["scale(0.8)", "none"] }, { duration: 300, delay, fill: "backwards" });
  /** @param {HTMLElement[]} counted */
  const addUp = (counted) =>
    totals.forEach((total, seat) => {
      total.textContent = String(counted.reduce((sum, part) => sum + Number(all("td", part)[seat].dataset.points), 0));
    });

  addUp([]);
  const steps = parts.map((part, place) => {
    const step = reveal(part, place * ROW_DURATION);
    step.onfinish = () => {
      addUp(parts.slice(0, place + 1));
      sound(place + 1 < parts.length ? "coins" : "fanfare");
    };
    return step;
  });
  // Whatever names the winner waits for the count.
  const plain = { background: ["none", "none"], color: ["inherit", "inherit"] };
  counting = [
    ...steps,
    ...all(".victors, .smuggled, .prompt").map((spoiler) => reveal(spoiler, end)),
    ...all(".scores .won").map((won) => won.animate(plain, end)),
  ];
  const held = counting;
  for (const step of held) step.pause();
  afterScene(() => held.forEach((step) => step.playState === "paused" && step.play()));
});

for (const type of ["started", "reopened"]) listen(`event:${type}`, () => counting.forEach((step) => step.cancel()));
