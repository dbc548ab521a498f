/** Telegram's habits. The launch data is in the address, so nothing waits for Telegram's script. */

import { initData, launch } from "./session.js";

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const WOOD = "#3a2114";
const root = document.documentElement;

/** @type {any} Telegram's `WebApp`, once its script has loaded. A page read in a room's sheet borrows the room's. */
export let app = frameElement && /** @type {any} */ (parent).Telegram?.WebApp;

if (initData) root.classList.add("telegram");
if (frameElement) root.dataset.theme = parent.document.documentElement.dataset.theme ?? "";

/** @type {Promise<any>} Never settles outside Telegram, or if the script does not come. */
export const loaded = new Promise((resolve) => {
  if (!initData || frameElement) return;
  const background = /"bg_color":\s*"#\w\w(\w\w)/.exec(launch.get("tgWebAppThemeParams") ?? "");
  if (background) root.dataset.theme = parseInt(background[1], 16) < 120 ? "dark" : "light";
  const script = Object.assign(document.createElement("script"), { src: SCRIPT });
  script.onload = () => resolve((app = /** @type {any} */ (window).Telegram.WebApp));
  document.head.append(script);
});

/** @param {string} version */
export const atLeast = (version) => Boolean(app?.isVersionAtLeast(version));

/** Telegram's back button closes the top sheet, or else goes back a page. With neither, Android's would be dead. */
export function showBackButton() {
  if (!atLeast("6.1") || frameElement) return;
  const useful = document.querySelector("dialog[open]") || (history.length > 1 && !document.querySelector(".front, .room"));
  app.BackButton[useful ? "show" : "hide"]();
}

/** @param {boolean} asks Whether Telegram asks before it closes the Mini App. */
export function guardClosing(asks) {
  if (atLeast("6.2") && app.isClosingConfirmationEnabled !== asks) app.isClosingConfirmationEnabled = asks;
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
  if (atLeast("6.9")) app.setHeaderColor(WOOD);
  if (atLeast("7.10")) app.setBottomBarColor(WOOD);
  if (atLeast("7.7")) app.disableVerticalSwipes();
  showBackButton();
});
