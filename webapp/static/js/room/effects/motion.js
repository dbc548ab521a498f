/** Animates pieces and sums over the table. They block no press and delay no move. */

import { picture } from "../../lib/dom.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Animates pictures from one element to another, in an arc.
 * @param {string[]} symbols
 * @param {Element | null} from
 * @param {Element | null} to
 */
export function fly(symbols, from, to) {
  if (reducedMotion.matches || document.hidden || !from || !to) return;
  const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
  symbols.forEach((symbol, place) => {
    const piece = document.body.appendChild(picture(symbol));
    piece.classList.add("flying");
    const sway = (Math.random() - 0.5) * 70;
    const path = [
      { transform: `translate(${x0}px, ${y0}px) scale(0.5)`, opacity: 0 },
      { transform: `translate(${(x0 + x1) / 2 + sway}px, ${(y0 + y1) / 2 - 40}px) scale(1.3)`, opacity: 1 },
      { transform: `translate(${x1}px, ${y1}px) scale(0.7)`, opacity: 1 },
    ];
    piece.animate(path, { duration: 700, delay: place * 70, easing: "ease-in-out" }).onfinish = () => piece.remove();
  });
}

/** Shows a gain or a loss floating up from a purse. @param {number} sum @param {Element | null} purse */
export function showGain(sum, purse) {
  if (reducedMotion.matches || document.hidden || !purse) return;
  const [x, y] = centre(purse);
  const label = document.body.appendChild(document.createElement("b"));
  Object.assign(label, { className: `tally ${sum < 0 ? "down" : "up"}`, textContent: sum < 0 ? `−${-sum}` : `+${sum}` });
  label.setAttribute("aria-hidden", "true");
  Object.assign(label.style, { left: `${x}px`, top: `${y}px` });
  label.onanimationend = () => label.remove();
}
