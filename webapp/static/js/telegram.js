/** Telegram's habits. The launch data is in the address, so nothing waits for Telegram's script. */

import { initData, launch } from "./session.js";

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const root = document.documentElement;

/** @type {any} Telegram's `WebApp`, once its script has loaded. */
export let app = null;

/** @type {Promise<any>} Never settles outside Telegram, or if the script does not come. */
export const loaded = new Promise((resolve) => {
  if (!initData) return;
  root.classList.add("telegram");
  const background = /"bg_color":\s*"#\w\w(\w\w)/.exec(launch.get("tgWebAppThemeParams") ?? "");
  if (background) root.dataset.theme = parseInt(background[1], 16) < 120 ? "dark" : "light";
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
