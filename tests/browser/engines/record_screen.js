/** Records the page as HTML. What scripts work out is left out, so that each engine works it out again. */
() => {
  const body = document.body.cloneNode(true);
  const all = (selector) => [...body.querySelectorAll(selector)];
  const inputs = document.body.querySelectorAll("input");
  all("input").forEach((input, place) => {
    input.toggleAttribute("checked", inputs[place].checked);
    input.setAttribute("value", inputs[place].value);
  });
  for (const sheet of all("dialog[open]")) {
    sheet.removeAttribute("open");
    sheet.toggleAttribute("data-modal");
  }
  for (const passing of all(".sprite, #toast, #offline, .bubble, .flying, .tally, noscript")) passing.remove();
  for (const name of ["style", "data-has", "data-fits"]) for (const element of all(`[${name}]`)) element.removeAttribute(name);
  // A page that is at no table would hide the clock.
  body.querySelector("#clock")?.removeAttribute("id");
  const root = Object.fromEntries([...document.documentElement.attributes].map(({ name, value }) => [name, value]));
  return { root, html: body.innerHTML, styles: document.querySelector("link[rel=stylesheet]").href };
};
