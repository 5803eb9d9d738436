// Each engine's `load` gives `start(scene, tuning)`, which gives { step, balls, free }. With no
// tuning, the engine has its defaults. Balls meet a wall from its left, and a closed one from inside.
// An adapter with `turnsWalls` takes `spin` and `pivot` on a wall of points, and one with
// `filtersBalls` takes `independent` and arcs.
import { adaptBox2d } from "./box2d.js";
import { loadCarom } from "./carom.js";
import { adaptMatter } from "./matter.js";
import { adaptRapier } from "./rapier.js";

function peer(title, packageName, adapt) {
  return { title, load: async () => adapt((await import(packageName)).default) };
}

const startBox2d = async (create) => adaptBox2d(await create({ pthreadCount: 0 }));

export const ENGINES = {
  carom: { title: "Carom", load: loadCarom, turnsWalls: true, filtersBalls: true },
  box2d: { ...peer("Box2D v3", "box2d3-wasm", startBox2d), turnsWalls: true, filtersBalls: true },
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
