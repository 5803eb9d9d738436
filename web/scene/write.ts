import { checkScene, isRecord, withVersion } from "../engine/shapes.js";
import type { Scene } from "../engine/types.js";

function members(record: object, write: (value: unknown) => string): string[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${write(value)}`);
}

function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (isRecord(value)) return `{ ${members(value, onOneLine).join(", ")} }`;
  // JSON.stringify would drop the sign.
  return Object.is(value, -0) ? "-0" : JSON.stringify(value);
}

function bodyToALine(value: unknown): string {
  if (!Array.isArray(value) || !isRecord(value[0])) return onOneLine(value);
  return `[\n    ${value.map(onOneLine).join(",\n    ")}\n  ]`;
}

/** Tidy JSON, which parses back to the same bits. */
export function writeScene(scene: Scene): string {
  // Checking also puts the keys in their usual order.
  const checked = withVersion(checkScene(scene));
  return `{\n  ${members(checked, bodyToALine).join(",\n  ")}\n}\n`;
}
