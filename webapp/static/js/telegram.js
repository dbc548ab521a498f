/** Telegram's habits. The launch data is in the address, so nothing waits for Telegram's script. */

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const root = document.documentElement;

/** Only the first page of a launch has the fragment. Later ones find it in the tab's storage. */
function launchFragment() {
  const fresh = location.hash.includes("tgWebAppData=") ? location.hash : "";
  try {
    if (fresh) sessionStorage.setItem("launch", fresh);
    return sessionStorage.getItem("launch") ?? "";
  } catch {
    return fresh;
  }
}

export const fragment = launchFragment();
const launch = new URLSearchParams(fragment.slice(1));

/** Empty outside Telegram. */
export const initData = launch.get("tgWebAppData") ?? "";

/** @type {any} Telegram's `WebApp`, once its script has loaded. */
export let app = null;

/** @type {Promise<any>} Never settles outside Telegram, or if the script does not come. */
export const loaded = new Promise((resolve) => {
  if (!initData) return;
  root.classList.add("telegram");
  const background = /"bg_color":"#(\w\w)(\w\w)(\w\w)/.exec(launch.get("tgWebAppThemeParams") ?? "");
  if (background) root.dataset.theme = parseInt(background[2], 16) < 120 ? "dark" : "light";
  const script = Object.assign(document.createElement("script"), { src: SCRIPT });
  script.onload = () => resolve((app = /** @type {any} */ (window).Telegram.WebApp));
  document.head.append(script);
});

/** @param {string} version */
export const atLeast = (version) => Boolean(app?.isVersionAtLeast(version));

/** Telegram's back button closes the top sheet, or else goes back a page. */
export function showBackButton() {
  if (!atLeast("6.1")) return;
  const useful = document.querySelector("dialog[open]") || !document.querySelector(".front, .room");
  app.BackButton[useful ? "show" : "hide"]();
}

function goBack() {
  const sheet = [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
  if (sheet) sheet.close();
  else history.back();
}

/** @param {"tick" | "thud" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  if (!atLeast("6.1")) return;
  if (kind === "tick") app.HapticFeedback.selectionChanged();
  else if (kind === "thud") app.HapticFeedback.impactOccurred("medium");
  else app.HapticFeedback.notificationOccurred(kind);
}

loaded.then(() => {
  const followTheme = () => (root.dataset.theme = app.colorScheme);
  followTheme();
  app.onEvent("themeChanged", followTheme);
  app.onEvent("backButtonClicked", goBack);
  app.ready();
  app.expand();
  if (atLeast("6.9")) app.setHeaderColor("#3a2114");
  if (atLeast("7.7")) app.disableVerticalSwipes();
  showBackButton();
});
