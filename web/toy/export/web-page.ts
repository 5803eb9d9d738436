import { type Attributes, tag } from "../sharing/snippet.js";
import { loadExtras } from "./load-extras.js";

const STYLE = `body { margin: 0; }
carom-scene { position: fixed; inset: 0; width: 100%; height: 100%; }`;

/** One file that holds the element's script and a scene that fills the window. */
export async function webPageOf(title: string, attributes: Attributes): Promise<Blob> {
  const { elementScript, licence } = await loadExtras();
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${tag("title", {}, title)}
<link rel="icon" href="data:,">
<style>
${STYLE}
</style>
${tag("carom-scene", { standalone: "", ...attributes }, title)}
<script>${elementScript}</script>
<!--
${licence}-->
</html>
`;
  return new Blob([page], { type: "text/html" });
}
