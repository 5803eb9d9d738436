// The browser's Back and Forward go between scenes. On a phone, Back first closes a dialog.

import { closeDialogs } from "../dialog.js";
import type { Toy } from "../toy.js";
import { leaveCover, liftCover, readAddress } from "./address.js";

/** Here a dialog takes up the screen, and is taken for a page. */
const PHONE = "(hover: none), (width < 600px)";

export function followHistory(toy: Toy, dialogs: Element): void {
  const followDialogs = (): void => {
    if (!dialogs.querySelector("dialog[open]")) liftCover();
    else if (matchMedia(PHONE).matches) toy.coverAddress();
  };
  new MutationObserver(followDialogs).observe(dialogs, { childList: true });
  // It follows a new fragment too, and unlike hashchange it tells two drawings apart.
  window.addEventListener("popstate", () => {
    const leaver = leaveCover();
    if (leaver === "reader") closeDialogs();
    // Another dialog may have opened in the meantime.
    else if (leaver === "page") followDialogs();
    else if (readAddress().has("controls")) location.reload();
    else toy.openAddress();
  });
}
