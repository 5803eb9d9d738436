// A scene in the form that is edited. It is never changed in place, so an edit shares with the
// drawing before it all that it leaves alone, and a changed body is known by its identity.

import { withVersion } from "../engine/shapes.js";
import type { Ball, Emitter, Note, Scene, Settings, Wall, Zone } from "../engine/types.js";
import { withWorld } from "../engine/world.js";
import { memoized } from "./memo.js";

export type Part =
  | { kind: "wall"; fields: Wall }
  | { kind: "ball"; fields: Ball }
  | { kind: "emitter"; fields: Emitter }
  | { kind: "zone"; fields: Zone }
  | { kind: "note"; fields: Note };

export type Body = Part & {
  /** Stays the same through every edit of the body. */
  key: number;
  /** The body came with the scene, and was not added by the reader. */
  isAuthors?: boolean;
};

export interface Drawing {
  /** Stays the same through every edit. Opening a scene or clearing begins another sheet. */
  sheet?: symbol;
  /** All of the scene but its bodies. */
  head: Omit<Scene, "walls" | "balls" | "emitters" | "zones" | "notes">;
  bodies: readonly Body[];
  /** The sheet before its first edit, whose view later ones are worked out from. */
  origin?: Drawing;
  /** The drawing's task is being made, and binds no one yet. */
  isDraft?: boolean;
}

export type Physics = Required<Omit<Settings, "bounds">>;

/** The kinds that a world is given. It never hears of an edit to a note. */
export const WORLD_KINDS = ["wall", "ball", "emitter", "zone"] as const;
const KINDS = [...WORLD_KINDS, "note"] as const;

let lastKey = 0;

export function newBody(part: Part, isAuthors = false): Body {
  return { ...part, key: ++lastKey, isAuthors };
}

/** Whether a body is a ball or an emitter, and so is shown as a ring about one place. */
export function hasPosition(body: Body): body is Body & { kind: "ball" | "emitter" } {
  return body.kind === "ball" || body.kind === "emitter";
}

export const notesOf = memoized(({ bodies }: Drawing): Note[] =>
  bodies.filter((body) => body.kind === "note").map((body) => body.fields),
);

export function differOnlyInNotes(before: Drawing, after: Drawing): boolean {
  const [old, next] = [before, after].map(({ bodies }) =>
    bodies.filter((it) => it.kind !== "note"),
  );
  const isSame = old.length === next.length && old.every((body, i) => body === next[i]);
  return isSame && before.head === after.head;
}

export function withFields(body: Body, changes: object): Body {
  const entries = Object.entries({ ...body.fields, ...changes });
  const fields = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  return { ...body, fields } as unknown as Body;
}

export function drawingOf(scene: Scene): Drawing {
  const isHead = ([key]: [string, unknown]): boolean => !KINDS.some((kind) => key === `${kind}s`);
  const head = Object.fromEntries(Object.entries(scene).filter(isHead));
  const bodies = KINDS.flatMap((kind) =>
    (scene[`${kind}s`] ?? []).map((fields) => newBody({ kind, fields } as Part, true)),
  );
  return { sheet: Symbol(), head, bodies };
}

export function sceneOf({ head, bodies }: Drawing): Scene {
  const lists: Record<string, object[]> = {};
  for (const kind of KINDS) {
    const list = bodies.filter((body) => body.kind === kind).map((body) => body.fields);
    if (list.length > 0) lists[`${kind}s`] = list;
  }
  const scene = { ...head, ...lists };
  return head.version ? withVersion(scene) : scene;
}

const physicsOfHead = memoized((head: Drawing["head"]): Physics => {
  const { bounds: _, ...physics } = withWorld(head, (probe) => probe.settings());
  return physics;
});

/** The settings that are in force, with the engine's defaults filled in. */
export function physicsOf({ head }: Drawing): Physics {
  return physicsOfHead(head);
}
