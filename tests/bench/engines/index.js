// Each engine's `load` gives `start(scene, { careful })`, which gives { step, balls, free }.
// `careful` turns on the engine's best continuous collision; speed runs leave it off.
import { adaptBox2d } from "./box2d.js";
import { loadCarom } from "./carom.js";
import { adaptMatter } from "./matter.js";
import { adaptRapier } from "./rapier.js";

function peer(title, packageName, adapt) {
  return { title, load: async () => adapt((await import(packageName)).default) };
}

export const ENGINES = {
  carom: { title: "Carom", load: loadCarom },
  box2d: peer("Box2D v3", "box2d3-wasm", async (create) => adaptBox2d(await create())),
  rapier: peer("Rapier", "@dimforge/rapier2d-compat", adaptRapier),
  "rapier-simd": peer("Rapier SIMD", "@dimforge/rapier2d-simd-compat", adaptRapier),
  matter: peer("Matter.js", "matter-js", adaptMatter),
};

export async function loadEngines(names) {
  const loaded = [];
  for (const name of names) {
    loaded.push({ name, title: ENGINES[name].title, start: await ENGINES[name].load() });
  }
  return loaded;
}
