import type { Extras } from "./extras.js";

let loading: Promise<Extras> | undefined;

export function loadExtras(): Promise<Extras> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "toy-extras.js" });
    script.addEventListener("extras", (event) => resolve((event as CustomEvent<Extras>).detail));
    script.addEventListener("error", () => {
      loading = undefined;
      reject(
        new Error("This needs toy-extras.js, which could not be loaded from beside the page."),
      );
    });
    document.head.append(script);
  });
  return loading;
}
