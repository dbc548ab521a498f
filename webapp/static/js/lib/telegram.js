/**
 * Fits the page into Telegram's Mini App: the theme, the back button and haptics.
 * The launch data is read from the address, so nothing waits for Telegram's script.
 */

import { topSheet } from "./dom.js";
import { initData, launch } from "./session.js";

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const BAR_COLOUR = "#3a2114";
const root = document.documentElement;

/** @type {any} Telegram's `WebApp`, once its script has loaded. A page in a room's iframe uses the room's. */
export let app = frameElement && /** @type {any} */ (parent).Telegram?.WebApp;

/** @type {(() => void)[]} */
const loadListeners = [];

/** Calls the listener once Telegram's script has loaded, which outside Telegram is never. @param {() => void} listener */
export const onTelegramLoaded = (listener) => loadListeners.push(listener);

/** @param {string} version */
export const supportsVersion = (version) => Boolean(app?.isVersionAtLeast(version));

/** Shows Telegram's back button only if it has a sheet to close or a page to go back to, since it takes over Android's. */
export function updateBackButton() {
  if (!supportsVersion("6.1") || frameElement) return;
  const useful = topSheet() || (history.length > 1 && !document.querySelector(".front, .room"));
  app.BackButton[useful ? "show" : "hide"]();
}

/** @param {boolean} asks Whether Telegram asks before it closes the Mini App. */
export function guardClosing(asks) {
  if (supportsVersion("6.2") && app.isClosingConfirmationEnabled !== asks) app.isClosingConfirmationEnabled = asks;
}

function goBack() {
  const sheet = topSheet();
  if (sheet) sheet.close();
  else history.back();
}

/** @param {"tick" | "thud" | "success" | "warning" | "error"} kind */
export function haptic(kind) {
  if (!supportsVersion("6.1")) return;
  if (kind === "tick") app.HapticFeedback.selectionChanged();
  else if (kind === "thud") app.HapticFeedback.impactOccurred("medium");
  else app.HapticFeedback.notificationOccurred(kind);
}

/** Sends an event to Telegram's app over the documented bridge, without Telegram's script. @param {string} eventType */
function post(eventType) {
  const { TelegramWebviewProxy: webView, external } = /** @type {any} */ (window);
  const message = JSON.stringify({ eventType, eventData: "" });
  if (webView) webView.postEvent(eventType, '""');
  else if (external && "notify" in external) external.notify(message);
  else if (parent !== window) parent.postMessage(message, "*");
}

function configureApp() {
  const followTheme = () => (root.dataset.theme = app.colorScheme);
  followTheme();
  app.onEvent("themeChanged", followTheme);
  app.onEvent("backButtonClicked", goBack);
  if (supportsVersion("6.9")) app.setHeaderColor(BAR_COLOUR);
  if (supportsVersion("7.10")) app.setBottomBarColor(BAR_COLOUR);
  if (supportsVersion("7.7")) app.disableVerticalSwipes();
  updateBackButton();
}

export function setUpTelegram() {
  if (initData) root.classList.add("telegram");
  if (frameElement) root.dataset.theme = parent.document.documentElement.dataset.theme ?? "";
  if (!initData || frameElement) return;
  const background = /"bg_color":\s*"#\w\w(\w\w)/.exec(launch.get("tgWebAppThemeParams") ?? "");
  if (background) root.dataset.theme = parseInt(background[1], 16) < 120 ? "dark" : "light";
  // Telegram covers the page until it is ready or has loaded, and a script that hangs keeps it from loading.
  post("web_app_ready");
  post("web_app_expand");
  const script = Object.assign(document.createElement("script"), { src: SCRIPT });
  script.onload = () => {
    app = /** @type {any} */ (window).Telegram.WebApp;
    configureApp();
    for (const listener of loadListeners) listener();
  };
  document.head.append(script);
}
