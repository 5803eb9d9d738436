// The short forms that an author types in HTML. Each error starts with the attribute's name.

import { CaromError } from "../engine/error.js";
import { camelCase, DECIMAL_POINT, quote, refusal, within } from "../engine/messages.js";
import { unknownWord } from "../engine/nearest.js";
import type { Ball, Scene, Vector, Wall } from "../engine/types.js";
import { World } from "../engine/world.js";
import { AS_TYPED, readJson } from "./json.js";
import { toNumber } from "./number.js";

function fault(place: string, rule: string, text: string): CaromError {
  return refusal("bad-attribute", place, `${rule} (got ${quote(text.trim())})`);
}

/** Reads JSON, and names the attribute in an error. Given only a line, the author would look in the scene. */
export function readJsonAttribute(text: string, name: string): unknown {
  try {
    return readJson(text, AS_TYPED);
  } catch (error) {
    const { code, message } = error as CaromError;
    throw new CaromError(code, `${name}: ${message}`);
  }
}

/** Leaves single spaces, and none beside a comma. */
function tidy(text: string): string {
  return text.replace(/\s+/g, " ").replace(/;? ?$/, "").replace(/ ?, ?/g, ",").trim();
}

/** Numbers with commas or spaces between them; exactly `count` of them, if that is given. */
export function readNumbers(text: string, name: string, count?: number): number[] {
  const numbers = tidy(text) ? tidy(text).split(/[ ,]/).map(toNumber) : [];
  if (numbers.every(Number.isFinite) && numbers.length === (count ?? numbers.length))
    return numbers;
  const wanted = count === 1 ? "one number" : `${count ?? "only"} numbers`;
  const mayHaveDecimalComma = /\d,\d/.test(text) && numbers.length > (count ?? 0);
  throw fault(name, `must be ${wanted}${mayHaveDecimalComma ? DECIMAL_POINT : ""}`, text);
}

/** Words in any case with commas or spaces between them, spelt as in `known`. */
export function readWords(text: string, name: string, known: readonly string[]): string[] {
  return (text.match(/[^\s,;]+/g) ?? []).map((word) => {
    const match = known.find((other) => other.toLowerCase() === word.toLowerCase());
    if (match) return match;
    throw refusal("unknown-word", name, unknownWord("word", word, known));
  });
}

/** `separators` says what should have stood between two pairs. */
function readPoint(text: string, place: string, separators: string): Vector {
  const { length } = text.split(",").filter(Boolean);
  if (!text.includes(",")) throw fault(place, "must be x,y with a comma between", text);
  // Three numbers are a decimal comma, unless the first is a radius with a point of its own.
  if (length > 3 || (length === 3 && text.includes("."))) {
    throw fault(
      place,
      `must be one x,y; put ${separators}, and a point in a number like 1.5`,
      text,
    );
  }
  return readNumbers(text, place, 2) as Vector;
}

/** How many lists deep the first number lies. */
function depthOf(value: unknown): number {
  if (Array.isArray(value)) return 1 + depthOf(value[0]);
  return typeof value === "number" ? 0 : Number.NaN;
}

/**
 * Semicolons part the bodies, and spaces part what each is made of. In a JSON list, an item that is
 * itself a list stands for the body's `mainKey`.
 */
function readBodies<Body>(
  text: string,
  name: string,
  mainKey: "points" | "position",
  readBody: (parts: string[], place: string) => Body,
): Body[] {
  if (/^\s*[[{]/.test(text)) {
    const json = readJsonAttribute(text, name);
    const isOneBody = !Array.isArray(json) || depthOf(json) === (mainKey === "points" ? 2 : 1);
    const items: unknown[] = isOneBody ? [json] : json;
    return items.map((item) => (Array.isArray(item) ? { [mainKey]: item } : item) as Body);
  }
  const bodies = text.split(";").map(tidy).filter(Boolean);
  return bodies.map((body, i) => readBody(body.split(" "), within(name, i)));
}

function readWall(parts: string[], place: string): Wall {
  const separators = "a semicolon between walls, a space between points";
  return { points: parts.map((part, i) => readPoint(part, `${place}.points[${i}]`, separators)) };
}

function readBall([position, ...rest]: string[], place: string): Ball {
  const separators = "a semicolon between balls, a space before a velocity";
  const ball: Ball = { position: readPoint(position, `${place}.position`, separators) };
  if (rest[0]?.includes(","))
    ball.velocity = readPoint(rest.shift() as string, `${place}.velocity`, separators);
  // A radius with a pair after it is two balls with a comma between them.
  if (rest.length > 1 || /,.*,/.test(rest[0] ?? ""))
    throw fault(place, "has too many parts; put ; between balls", rest.join(" "));
  if (rest[0]) ball.radius = readOneNumber(rest[0], `${place}.radius`);
  return ball;
}

function readOneNumber(text: string, name: string): number {
  return readNumbers(text, name, 1)[0];
}

function readGravity(text: string, name: string): Vector {
  // "9,81" is far more likely to be a strength than a pull up and to the right.
  if (/^[^\d,]*[1-9]\d*,0*[1-9]\d*[\s;]*$/.test(text)) {
    throw fault(name, `must be one number${DECIMAL_POINT}, or "x, y" with a space`, text);
  }
  if (/[ ,]/.test(tidy(text))) return readNumbers(text, name, 2) as Vector;
  const strength = readOneNumber(text, name);
  if (strength < 0) throw fault(name, "one number pulls down; drop the minus, or give x,y", text);
  return [0, 0 - strength];
}

const READERS: Record<string, (text: string, name: string) => unknown> = {
  walls: (text, name) => readBodies(text, name, "points", readWall),
  balls: (text, name) => readBodies(text, name, "position", readBall),
  gravity: readGravity,
  restitution: readOneNumber,
  friction: readOneNumber,
  "rolling-resistance": readOneNumber,
  "table-friction": readOneNumber,
  // React 18 writes `independent={false}` as this text.
  independent: (text) => text.trim().toLowerCase() !== "false",
  view: (text, name) => readNumbers(text, name, 4),
};

export const SCENE_ATTRIBUTES: readonly string[] = Object.keys(READERS);
export const BODY_ATTRIBUTES: readonly string[] = ["walls", "balls"];
const MAY_BE_EMPTY = [...BODY_ATTRIBUTES, "independent"];

function checkRanges(fields: Scene): void {
  try {
    new World(fields).dispose();
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    const hyphenate = (key: string): string => key.replace(/[A-Z]/, "-$&").toLowerCase();
    throw new CaromError(error.code, error.message.replace(/^\w+/, hyphenate));
  }
}

/** A new scene in which the attributes override `scene`. It shares the bodies that they leave. */
export function withAttributes(scene: Scene, read: (name: string) => string | null): Scene {
  const fields: Scene & Record<string, unknown> = {};
  for (const name of SCENE_ATTRIBUTES) {
    const text = read(name);
    if (text === null || !(text.trim() || MAY_BE_EMPTY.includes(name))) continue;
    fields[camelCase(name)] = READERS[name](text, name);
  }
  checkRanges({ tableFriction: scene.tableFriction, ...fields });
  const result = { ...scene, ...fields };
  if (!fields.gravity) {
    if (fields.tableFriction) delete result.gravity;
    // A table stays level when its friction is taken away.
    else if (scene.tableFriction && fields.tableFriction === 0) result.gravity = [0, 0];
  }
  return result;
}
