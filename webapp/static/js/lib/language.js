/** Changes the page's language. */

import { replaceAddress } from "./navigation.js";
import { saveSetting } from "./session.js";

/** Saves the language, and reloads the page if it is in another. @param {string} language */
export function useLanguage(language) {
  saveSetting("language", language);
  if (language === document.documentElement.lang) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  replaceAddress(address);
  location.reload();
}
