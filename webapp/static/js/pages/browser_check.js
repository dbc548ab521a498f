/** Shows the notice for a browser that is too old. It is a classic script in ES5, so that such a browser can run it. */

if (!(window.HTMLDialogElement && "structuredClone" in window && "findLast" in [] && CSS.supports("contain", "size"))) {
  document.documentElement.className += " outdated";
}
