/** Animates the café's events: finds fly to the shelves, coins to the till, and dice between g'nomes. */

import { byId } from "../../js/lib/page.js";
import { haptic } from "../../js/lib/telegram.js";
import { listen } from "../../js/room/connection.js";
import { afterScene, fly, sound } from "../../js/room/effects.js";

const CLATTER_DELAYS = [0, 0.09, 0.2, 0.34];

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
