// The browser's Back and Forward go between scenes. On a phone, Back first closes a dialog, which
// has an entry of its own in the history for that.
import { closeDialogs } from "../dialog.js";
import { type HistoryState, historyState, leaveEntry, pushEntry, replaceEntry } from "./history.js";

/** The screens on which a dialog fills the window, and is taken for a page. */
const PHONE = "(hover: none), (width < 600px)";

let dialogEntry: { addressBefore: string; isClosing?: boolean } | undefined;

/** Gives another scene an entry, so that Back returns to the one on show. */
export function goTo(state: HistoryState, address: string): void {
  if (address === location.href && state.drawing === historyState().drawing) {
    replaceEntry(state);
    return;
  }
  // A scene that is chosen in a dialog takes over the dialog's entry.
  (dialogEntry ? replaceEntry : pushEntry)(state, address);
  if (!dialogEntry?.isClosing) dialogEntry = undefined;
}

/** `onNavigate` hears when the reader has gone to the entry of another scene. */
export function followHistory(dialogs: Element, onNavigate: () => void): void {
  const followDialogs = (): void => {
    const isOpen = dialogs.querySelector("dialog[open]") !== null;
    if (isOpen && !dialogEntry && matchMedia(PHONE).matches) {
      if (pushEntry(historyState())) dialogEntry = { addressBefore: location.href };
    } else if (!isOpen && dialogEntry && !dialogEntry.isClosing) {
      dialogEntry.isClosing = true;
      history.back();
    }
  };
  new MutationObserver(followDialogs).observe(dialogs, { childList: true });
  // This event follows a new fragment too, and unlike hashchange it tells two drawings apart.
  window.addEventListener("popstate", () => {
    const [left, dialog] = [leaveEntry(), dialogEntry];
    dialogEntry = undefined;
    if (dialog?.addressBefore !== location.href) {
      onNavigate();
      return;
    }
    // The drawing may have been renamed or deleted in the dialog.
    replaceEntry(left.state, left.address);
    // While the page was closing one dialog's entry, another dialog may have opened.
    if (dialog.isClosing) followDialogs();
    else closeDialogs();
  });
}
