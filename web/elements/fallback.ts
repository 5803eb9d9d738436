// What stands in the elements' place where they cannot run.

export const TOO_OLD =
  "This browser is too old for Carom, which needs Chrome or Edge 115, Firefox 121 or Safari 16.4.";
const UNTRUSTED =
  "This page's Content Security Policy stops Carom. Add lit-html to its trusted-types, and 'allow-duplicates' too if the page has a Lit of its own.";

interface Policies {
  createPolicy(name: string, rules: object): unknown;
}

export function defineFallbacks(message: string): void {
  for (const tag of ["carom-scene", "carom-figure"]) {
    class Fallback extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).append(message);
      }
    }
    customElements.define(tag, Fallback);
  }
}

// Lit asks for its policy as it loads, and a refusal ends the whole script. This still runs.
queueMicrotask(() => {
  if (customElements.get("carom-scene")) return;
  try {
    (Reflect.get(globalThis, "trustedTypes") as Policies | undefined)?.createPolicy("lit-html", {});
  } catch {
    defineFallbacks(UNTRUSTED);
  }
});
