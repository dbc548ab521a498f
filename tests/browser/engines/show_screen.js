/** Puts a recorded screen on the page, waits until it is at rest, and describes each element that is in sight. */
async ({ root, html, width, height, words }) => {
  const frame = () => new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  while (all(".sprite").length < all("link[data-sprite]").length || innerWidth !== width || innerHeight !== height) await frame();

  for (const name of document.documentElement.getAttributeNames()) document.documentElement.removeAttribute(name);
  for (const [name, value] of Object.entries(root)) document.documentElement.setAttribute(name, value);
  const added = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  if (!words) {
    const texts = document.createTreeWalker(added, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\S.*/s, "x");
    for (const iframe of added.querySelectorAll("iframe")) iframe.removeAttribute("src");
  }
  for (const element of all("body > :not(.sprite, #toast, #offline)")) element.remove();
  document.body.prepend(added);

  if (all(".room").length) {
    const hints = all("[data-hint]").map((hint) => [hint, hint.hasAttribute("data-live")]);
    const page = all("script[src$='pages/room.js']")[0].src;
    (await import(new URL("../room/index.js", page))).emit("rendered");
    for (const [hint, live] of hints) hint.toggleAttribute("data-live", live);
  }
  for (const sheet of all("dialog[data-modal]")) sheet.showModal();
  document.activeElement.blur();
  await Promise.all(all("img").map((image) => Object.assign(image, { loading: "eager" }).decode()));
  const framed = ({ src, contentDocument: inner }) => !src || inner.querySelector(".sprite");
  while (!all("iframe").every(framed)) await frame();

  // Finishing an animation can resize something that a script measures, which can start another.
  for (let round = 0; round < 2; round++) {
    await frame();
    await frame();
    for (const animation of document.getAnimations()) animation.cancel();
  }
  for (const element of [document.scrollingElement, ...all("body *")]) if (element.scrollTop) element.scrollTop = 0;

  // Text that is only for screen readers may lie anywhere.
  const clippedAway = (element) => element && (getComputedStyle(element).clipPath === "inset(50%)" || clippedAway(element.parentElement));
  const path = (element) => (element === document.body ? "" : `${path(element.parentElement)} ${[element.localName, ...element.classList].join(".")}`);
  return all("body *:not(svg *, .sprite *, option, noscript)").map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { visibility, color, backgroundColor, borderTopColor, borderTopWidth } = getComputedStyle(element);
    if (!element.getClientRects().length || clippedAway(element)) return { path: path(element), look: null, box: [] };
    const look = [visibility, color, backgroundColor, parseFloat(borderTopWidth) ? borderTopColor : null];
    // Measuring from the nearest box above keeps rounding from adding up down a long page.
    let parent = element.parentElement;
    while (!parent.getClientRects().length) parent = parent.parentElement;
    const origin = parent.getBoundingClientRect();
    return { path: path(element), look, box: [x - origin.x, y - origin.y, width, height] };
  });
};
