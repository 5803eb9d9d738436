import { guard } from "lit/directives/guard.js";
import { createElement, type IconNode } from "lucide";

/** An icon, which is made again only when its shape changes. Replacing it under a pressed pointer would lose the click. */
export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { "aria-hidden": "true", class: "icon" }));
}
