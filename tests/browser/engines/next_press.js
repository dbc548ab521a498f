/** Where to press next in order to play the move with this key, or null if the page is not ready for a press. */
async (key) => {
  const shown = (element) => element.getClientRects().length > 0;

  /** The control itself if it is in sight, and otherwise whatever brings it there. */
  function reveal(control) {
    const sheet = control.closest("dialog");
    const other = [...document.querySelectorAll("dialog[open]")].find((open) => open !== sheet);
    if (other) return other.querySelector("[data-close]");
    if (sheet && !sheet.open) return reveal(best(`[data-open="${sheet.id}"]`));
    return shown(control) ? control : control.closest(".case")?.querySelector(".tab");
  }

  function best(selector) {
    const found = [...document.querySelectorAll(selector)];
    return found.find(shown) ?? found[0];
  }

  let control = best(`[data-key="${key}"]`);
  if (!control || document.querySelector("[aria-busy]")) return null;
  if (control.matches("form")) {
    const submit = control.querySelector("button:not([type]):enabled");
    control = submit ?? control.querySelector("[data-fill]") ?? control.querySelector("[type=checkbox]:not(:checked)");
  }
  const target = control && reveal(control);
  if (!target) return null;
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  // These presses come faster than a person's, and are not double presses.
  sessionStorage.press = "";
  return target.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
};
