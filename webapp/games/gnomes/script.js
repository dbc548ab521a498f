/** Flags and measures what the café's stylesheets ask about, and animates its events: finds fly to the shelves, coins to the till, and dice between g'nomes. */

import { all, byId } from "../../js/lib/dom.js";
import { flagContents } from "../../js/lib/flags.js";
import { on } from "../../js/lib/listeners.js";
import { copy } from "../../js/lib/sharing.js";
import { haptic } from "../../js/lib/telegram.js";
import { listen } from "../../js/room/connection.js";
import { fly } from "../../js/room/effects/motion.js";
import { afterScene } from "../../js/room/effects/scenes.js";
import { sound } from "../../js/room/effects/sounds.js";
import { keepDrafts } from "./drafts.js";

const CLATTER_DELAYS = [0, 0.09, 0.2, 0.34];

/** The height in rem above which the shelves have room for each detail. */
const SHELF_HEIGHTS = { rows: 4, wishes: 7.4, traits: 10.5, names: 15.4, lanterns: 19 };

/** Flags for having at least so many children. @param {number[]} counts */
const items = (...counts) => Object.fromEntries(counts.map((count) => [`${count}-items`, `:scope > :nth-child(${count})`]));

flagContents({
  ".stage": { "roll-to-change": ".deeds .standing" },
  ".table": { video: ".gnome video" },
  ".gnome": { "two-players": ".portraits > :nth-child(2)", trinkets: ".pockets > *" },
  ".evils": { present: ".awake, .idle" },
  ".evils ul": { absent: ".asleep, .banished" },
  ".ware": { wanted: ".wanted" },
  ".serving": { cup: "p" },
  ".asking": { blank: ":placeholder-shown", unfolded: ":checked" },
  ".name_cup": { blank: ":placeholder-shown" },
  ".others": { "five-buttons": ":scope > button:nth-of-type(5)" },
  ".pantry": items(7, 8, 10, 11),
  ".throw .dice": items(4, 5, 7, 11),
  ".wishes, .chalkboard ol": items(4, 5),
});

keepDrafts();

// The button holds only the title and the cast, since the scenes are on the page already.
on("click", "[data-story]", ({ dataset }) => {
  const scenes = all(".story .scene").map((scene) => all("p, small", scene).map(({ textContent }) => textContent).join("\n"));
  return copy([dataset.story, ...scenes].join("\n\n"), dataset.copied);
});

const shelvesObserver = new ResizeObserver((entries) => {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const { target } of entries) {
    const { style, dataset, clientWidth, clientHeight } = /** @type {HTMLElement} */ (target);
    style.setProperty("--width", `${clientWidth}px`);
    style.setProperty("--height", `${clientHeight}px`);
    dataset.fits = Object.entries(SHELF_HEIGHTS).flatMap(([detail, least]) => (clientHeight > least * rem ? detail : [])).join(" ");
  }
});

// What fits changes the padding, so watching the content box would make the observer trigger itself.
listen("rendered", () => all(".shelves:not([data-fits])").forEach((shelves) => shelvesObserver.observe(shelves, { box: "border-box" })));

/** @param {string} selector */
const find = (selector) => document.querySelector(selector);

/** @param {number} seat */
const gnome = (seat) => find(`.staff [data-seat="${seat}"]`);

/** @param {number[]} dice */
const clatter = (dice) => CLATTER_DELAYS.slice(0, dice.length + 1).forEach((delay) => sound("tick", delay));

listen("event:rolled", ({ dice }) => clatter(dice));

listen("event:dice_given", ({ seat, dice }) => {
  clatter(dice);
  fly(dice.map(() => "dice"), gnome(seat), find(".dice"));
});

listen("event:dice_taken", ({ seat, dice }) => fly(dice.map(() => "dice"), find(".dice"), gnome(seat)));

listen("event:roll_settled", ({ result }) => {
  if (result === 2) sound("good", 0.4);
  if (result >= 2) haptic(result === 2 ? "success" : "error");
});

listen("event:found", ({ things, materials }) => {
  for (const thing of things) fly([thing], byId("gnome-forager"), byId(`ware-${thing}`));
  fly(materials.slice(0, 3).map(() => "materials"), byId("gnome-forager"), byId("ware-materials"));
});

listen("event:built", ({ machine }) => fly(["materials"], byId("ware-materials"), byId(`ware-${machine.kind}`)));
listen("event:brewed", () => fly(["cup"], byId("ware-boiler"), find(".serving")));
listen("event:sold", ({ seat, coins }) => afterScene(() => fly(Array(coins).fill("coin"), gnome(seat), find(".debt"))));
listen("event:trinket_bought", ({ seat, trinket }) => fly([trinket], find(".debt"), gnome(seat)));
listen("event:collectors_came", ({ coins, debt }) => sound(coins >= debt ? "fanfare" : "bad", 1));

listen("event:lost", ({ thing, evil }) => {
  sound("thud");
  fly([thing], find(".shelves"), byId(`evil-${evil}`) ?? find(".counter"));
});
