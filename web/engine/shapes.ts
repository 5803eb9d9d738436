// Checks the shape of what callers pass: keys, types and finiteness. Ranges are checked in C.
import * as v from "valibot";
import type { CaromError } from "./error.js";
import { DEFAULT_RADIUS, type Field } from "./fields.js";
import {
  ARC_WALL_FIELDS,
  BALL_FIELDS,
  BOX_ZONE_FIELDS,
  CHAIN_WALL_FIELDS,
  EMITTER_FIELDS,
  MOVE_FIELDS,
  ROUND_ZONE_FIELDS,
  SETTINGS_FIELDS,
  SURFACE_FIELDS,
  WALL_FIELDS,
  ZONE_FIELDS,
} from "./generated/structs.js";
import type * as generated from "./generated/types.js";
import { DECIMAL_POINT, isList, quote, refusal, within } from "./messages.js";
import { unknownWord } from "./nearest.js";
import { HIGHEST_HERTZ, isPitch, LOWEST_HERTZ } from "./pitch.js";
import type {
  AnyLook,
  Ball,
  Box,
  Emitter,
  Move,
  Note,
  Scene,
  Settings,
  Vector,
  Wall,
  Zone,
} from "./types.js";

export type Shape<Value> = v.GenericSchema<unknown, Value>;

/** Every scene is written in this version of the format, and read in any up to it. */
const SCENE_VERSION = 3;
const MOST_ON_ONE_SPOT = 5000;

// Each shape's message completes the words "must be".

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function record<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries).filter((key) => key !== "id");
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, `an object with keys among ${keys.join(", ")}`),
    // Unknown keys come first, as a misspelt key is better named than reported missing.
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const unknownKey = Object.keys(dataset.value).find((key) => !Object.hasOwn(entries, key));
      if (unknownKey !== undefined) addIssue({ input: unknownKey, message: keys.join(", ") });
    }),
    v.object(entries),
  );
}

export function list<Item>(item: Shape<Item>): Shape<Item[]> {
  return v.array(item, "a list in square brackets");
}

function isFiniteList(value: unknown): value is ArrayLike<number> {
  // Unlike `every`, `findIndex` visits the holes of a sparse array.
  return isList(value) && value.findIndex((item) => !Number.isFinite(item)) < 0;
}

/** Takes a typed array too, and gives a plain copy. */
function numbers<Value>(form: string, length: number): Shape<Value> {
  const test = (value: unknown): boolean => isFiniteList(value) && value.length === length;
  return v.pipe(
    v.custom<number[]>(test, `${length} finite numbers, ${form}`),
    v.transform((value) => [...value] as Value),
  );
}

function plainWord(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

/** Takes one of `known` in any case. The message lists `named`. */
function word<Word extends string>(known: readonly Word[], named: readonly string[] = known) {
  const quoted = named.map((each) => `"${each}"`);
  const message = `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`;
  return v.pipe(
    v.custom((value) => known.includes(plainWord(value) as Word), message),
    v.transform((value) => plainWord(value) as Word),
  );
}

export const finite = v.custom<number>(Number.isFinite, "a finite number");
export const anyVector = v.custom<ArrayLike<number>>(isFiniteList, "a list of finite numbers");
export const vector = numbers<Vector>("[x, y]", 2);
export const int32 = v.custom<number>(
  (value) => typeof value === "number" && value === (value | 0),
  "a whole number no larger than 2147483647",
);
const uint32 = v.custom<number>(
  (value) => typeof value === "number" && value === value >>> 0,
  "a whole number from 0 to 4294967295",
);
const box = numbers<Box>("[left, bottom, right, top]", 4);
export const text = v.string("text in quotes");
const optionalText = v.optional(text);

const SHAPE_OF_KIND = {
  number: finite,
  whole: int32,
  unsigned: uint32,
  flag: v.boolean("true or false"),
  vector,
  box,
};

/** The entries for a table of src/api/fields.h, whose generated type is `Fields`. */
function entriesOf<Fields>(table: Record<keyof Fields, Field>) {
  const entries = Object.entries<Field>(table).map(([key, { kind, words = [], presence }]) => {
    const shape = kind === "word" ? word(words) : SHAPE_OF_KIND[kind];
    return [key, presence === "required" ? shape : v.optional(shape)];
  });
  return Object.fromEntries(entries) as { [Key in keyof Required<Fields>]: Shape<Fields[Key]> };
}

// ---- Bodies --------------------------------------------------------------------------------------

/** Ignored, so that what a world reports can be passed back to it. */
const id = v.optional(v.unknown());
const name = optionalText;

/** A value of the wrong `form` is `bad-type`. One that breaks the `rule` has its key's own code. */
function ruled<Value>(form: Shape<Value>, holds: (value: Value) => boolean, rule: string) {
  return v.optional(
    v.pipe(
      form,
      v.guard((value): value is Value => holds(value), rule),
    ),
  );
}

export const MOST_RANKS = 100;
const TRAIL = "seconds from 0 up, or true for the whole path";
const PITCH = `a note such as "F#4" or "Bb3", or from ${LOWEST_HERTZ} to ${HIGHEST_HERTZ} hertz`;
const FOLLOW = "a ball's name, or true for the leading ball";

const trail = ruled(v.union([finite, v.boolean()], TRAIL), (time) => Number(time) >= 0, TRAIL);
const pitch = ruled(v.union([finite, text], PITCH), isPitch, PITCH);
const ranks = ruled(int32, (count) => count >= 1 && count <= MOST_RANKS, `from 1 to ${MOST_RANKS}`);
const follow = ruled(v.union([text, v.boolean()], FOLLOW), (ball) => /\S/.test(`${ball}`), FOLLOW);

/** The fields that C never sees, but that a world keeps with each body. */
const lookEntries = { color: optionalText, label: optionalText };
export const LOOK_KEYS = Object.keys({ ...lookEntries, trail, pitch, ranks }) as (keyof AnyLook)[];

const surface = { ...entriesOf<generated.SurfaceFields>(SURFACE_FIELDS), ...lookEntries, id };

const { position, ...motionEntries } = entriesOf<generated.BallFields>(BALL_FIELDS);
export const ballEntries = { ...motionEntries, ...surface, trail };
export const ballShape: Shape<Ball> = record({ name, position, ...ballEntries });

/** What a wall of either shape may have. */
const wallEntries = { ...entriesOf<generated.WallFields>(WALL_FIELDS), ...surface, pitch };
const chainEntries = {
  name,
  points: list(vector),
  ...entriesOf<generated.ChainWallFields>(CHAIN_WALL_FIELDS),
  ...wallEntries,
};
const circleEntries = {
  name,
  ...entriesOf<generated.ArcWallFields>(ARC_WALL_FIELDS),
  ...wallEntries,
};
const chain = record(chainEntries);
const circle = record(circleEntries);
const arc = record({ ...circleEntries, from: finite, to: finite });

export const wallShape: Shape<Wall> = v.pipe(
  v.lazy((wall): Shape<Wall> => {
    if (!isRecord(wall) || wall.points !== undefined) return chain;
    if (wall.from !== undefined || wall.to !== undefined) return arc;
    return "center" in wall || "radius" in wall ? circle : chain;
  }),
  // The rest of the code knows a two-sided wall by its having no solid side.
  v.transform((wall) => {
    if (`${wall.solidSide}` === "both") delete wall.solidSide;
    return wall;
  }),
);

export const moveShape: Shape<Move> = record(entriesOf<Move>(MOVE_FIELDS));

const emitterEntries = {
  name,
  position,
  ...entriesOf<generated.EmitterFields>(EMITTER_FIELDS),
  ball: v.optional(record(ballEntries)),
  id,
};
export const emitterShape: Shape<Emitter> = record(emitterEntries);

const zoneEntries = {
  name,
  ...entriesOf<generated.ZoneFields>(ZONE_FIELDS),
  ...lookEntries,
  ranks,
  id,
};
const boxZoneEntries = { ...entriesOf<generated.BoxZoneFields>(BOX_ZONE_FIELDS), ...zoneEntries };
const boxZone = record(boxZoneEntries);
const roundZone = record({
  ...entriesOf<generated.RoundZoneFields>(ROUND_ZONE_FIELDS),
  ...zoneEntries,
});

export const zoneShape: Shape<Zone> = v.lazy((zone) =>
  isRecord(zone) && zone.box === undefined && ("center" in zone || "radius" in zone)
    ? roundZone
    : boxZone,
);

// ---- Scenes --------------------------------------------------------------------------------------

/** Notes never reach C, and are held to the range of bodies here. */
const [, FARTHEST] = BALL_FIELDS.position.range;
const notePoint = v.pipe(
  vector,
  v.check((point) => point.every((at) => Math.abs(at) <= FARTHEST), `within ±${FARTHEST} m`),
);
const SPAN_KINDS = ["arrow", "line", "ruler"] as const;
const NOTE_KINDS = [...SPAN_KINDS, "angle"];
const spanEntries = {
  from: notePoint,
  to: notePoint,
  kind: word(SPAN_KINDS, NOTE_KINDS),
  text: optionalText,
  color: optionalText,
};
const angleKind = v.pipe(v.unknown(), v.transform(plainWord), v.literal("angle", '"angle"'));
const angleEntries = { at: notePoint, ...spanEntries, kind: angleKind };
const textNote = record({ at: notePoint, text, color: optionalText });
const spanNote = record(spanEntries);
const angleNote = record(angleEntries);

const noteShape: Shape<Note> = v.lazy((note) => {
  if (!isRecord(note) || (note.kind ?? note.from ?? note.to) === undefined) return textNote;
  return plainWord(note.kind) === "angle" || (note.at && note.from) ? angleNote : spanNote;
});

const taskEntries = {
  text,
  walls: v.optional(uint32),
  ink: v.optional(v.pipe(finite, v.minValue(0, "a length from 0 up"))),
};

const settingsEntries = entriesOf<Settings>(SETTINGS_FIELDS);
export const settingsShape: Shape<Settings> = record(settingsEntries);

const sceneEntries = {
  version: v.optional(v.picklist([1, 2, SCENE_VERSION], "1, 2 or 3")),
  title: optionalText,
  view: v.optional(box),
  plot: optionalText,
  follow,
  ...settingsEntries,
  walls: v.optional(list(wallShape)),
  balls: v.optional(list(ballShape)),
  emitters: v.optional(list(emitterShape)),
  zones: v.optional(list(zoneShape)),
  notes: v.optional(list(noteShape)),
  task: v.optional(record(taskEntries)),
};
const sceneShape: Shape<Scene> = record(sceneEntries);

const everyEntry = Object.entries<unknown>({
  ...taskEntries,
  ...angleEntries,
  ...sceneEntries,
  ...chainEntries,
  ...circleEntries,
  ...ballEntries,
  ...emitterEntries,
  ...boxZoneEntries,
});

/** Every key that a scene may hold, at any depth, and those of them whose values are free text. */
export const SCENE_KEYS = everyEntry.map(([key]) => key);
export const TEXT_KEYS = everyEntry.flatMap(([key, shape]) =>
  shape === optionalText || shape === follow ? key : [],
);

/** The scene as it is written down, with the version first. */
export function withVersion({ version: _, ...scene }: Scene): Scene {
  return { version: SCENE_VERSION, ...scene };
}

// ---- Checking ------------------------------------------------------------------------------------

function issueError(
  { type, path, input, message }: v.BaseIssue<unknown>,
  root: string,
): CaromError {
  const place = (path ?? []).reduce((outer, { key }) => within(outer, key as string), root);
  if (type === "raw_check") {
    return refusal("unknown-key", place, unknownWord("key", input as string, message.split(", ")));
  }
  if (input === undefined) return refusal("missing-value", place, "is missing; give it a value");
  const isNotFinite = (item: unknown): boolean =>
    typeof item === "number" && !Number.isFinite(item);
  const formCode = (isList(input) ? input : [input]).some(isNotFinite) ? "not-finite" : "bad-type";
  const code = type === "guard" ? `bad-${path?.at(-1)?.key}` : formCode;
  // A decimal comma stays within quotes, or else makes a list longer than its message says.
  const isSplit = Array.isArray(input) && input.length > Number.parseInt(message, 10);
  const hint = isSplit || /"-?\d+,\d+"/.test(quote(input)) ? DECIMAL_POINT : "";
  return refusal(code, place, `must be ${message}${hint} (got ${quote(input)})`);
}

/** Returns `value` as a copy, or throws an error that starts from `place`. */
export function check<Value>(shape: Shape<Value>, value: unknown, place: string): Value {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  throw issueError(result.issues[0], place);
}

/** Parting balls takes time that grows with the square of their number on one spot. */
export function checkHeaps(balls: Ball[] = []): void {
  if (balls.length <= MOST_ON_ONE_SPOT) return;
  const counts = new Map<string, number>();
  for (const [i, { position, radius = DEFAULT_RADIUS }] of balls.entries()) {
    const spot = `${[Math.log2(radius), position[0] / radius, position[1] / radius].map(Math.round)}`;
    const count = (counts.get(spot) ?? 0) + 1;
    counts.set(spot, count);
    if (count <= MOST_ON_ONE_SPOT) continue;
    const fault = `${MOST_ON_ONE_SPOT} other balls start on this spot; spread them, use an emitter or make them independent`;
    throw refusal("too-large", within("balls", i), fault);
  }
}

export function checkScene(value: unknown): Scene {
  // A newer scene is likely to have unknown keys too, which would hide the real cause.
  if (isRecord(value) && typeof value.version === "number" && value.version > SCENE_VERSION) {
    const fault = `this scene is version ${value.version}, but this Carom reads up to ${SCENE_VERSION}`;
    throw refusal("newer-version", "version", `${fault}; use a newer Carom`);
  }
  const scene = check(sceneShape, value, "");
  // The view never reaches C.
  if (scene.view && !(scene.view[0] < scene.view[2] && scene.view[1] < scene.view[3])) {
    const fault = "left must be less than right, and bottom less than top";
    throw refusal("bad-view", "view", `${fault} (got ${quote(scene.view)})`);
  }
  if (!scene.independent) checkHeaps(scene.balls);
  return scene;
}
