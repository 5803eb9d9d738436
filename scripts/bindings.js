// Usage: node scripts/bindings.js folder
// Writes what the TypeScript knows of the engine, from src/carom.h and src/api/fields.h:
//   structs.ts  the constants, the offset of each member, and the description of each field
//   types.ts    the public type of each table of fields, with the header's comments
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const header = readFileSync("src/carom.h", "utf8");
const tables = readFileSync("src/api/fields.h", "utf8").replace(/ \\\n +/g, " ");

/** Each C type that a field may have: its kind in web/engine/fields.ts, and its TypeScript type. */
const KINDS = {
  double: ["number", "number"],
  int32_t: ["whole", "number"],
  CaromId: ["whole", "number"],
  uint32_t: ["unsigned", "number"],
  bool: ["flag", "boolean"],
  CaromVector: ["vector", "Vector"],
  CaromBox: ["box", "Box"],
};
/** These structs have no table, since they are only read. All their members are fields. */
const RESULTS = ["IMPACT", "PIECE", "ENERGY", "TALLY"];

const allOf = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match.slice(1));
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const pascalCase = (name) => camelCase(`_${name.toLowerCase()}`);

// ---- The header ----------------------------------------------------------------------------------

/** A member's comment is on the lines above it, or after it. */
function membersIn(body) {
  const declaration = /((?:^ {4}\/\/.*\n)*)^ {4}(?:const )?(\w+) ([^;]+);(.*(?:\n {5,}\/\/.*)*)/gm;
  return allOf(body, declaration).flatMap(([above, type, names, after]) => {
    const comment = `${above}${after}`.replace(/\s*\/\/\s*/g, " ").trim();
    return allOf(names, /([a-z_]+)(\[2])?/g).map(([name, isPair]) => ({
      name,
      type,
      isPair,
      comment,
    }));
  });
}

const structs = allOf(header, /^typedef struct {\n(.*?)^} Carom(\w+);/gms).map(([body, name]) => ({
  name: name.toUpperCase(),
  type: `Carom${name}`,
  members: membersIn(body),
}));

const enums = new Map(
  allOf(header, /^typedef enum {(.*?)} (\w+);/gms).map(([body, type]) => [
    type,
    allOf(body, /\bCAROM_(\w+)/g).flat(),
  ]),
);

/** Has the compiler work out constant expressions for WebAssembly, and reads them from its output. */
function evaluate(expressions) {
  const lines = expressions.map((expression, i) => `const int value_${i} = ${expression};`);
  const input = ["#include <stddef.h>", '#include "carom.h"', ...lines].join("\n");
  const options = ["-Isrc", "-S", "-emit-llvm", "-xc", "-o", "-", "-"];
  const output = execFileSync("emcc", options, { input, encoding: "utf8" });
  const values = allOf(output, /^@value_(\d+) = .*? i32 (-?\d+)/gm);
  if (values.length !== expressions.length) throw new Error("emcc's output was not understood");
  return new Map(values.map(([i, value]) => [expressions[i], Number(value)]));
}

const offsetOf = (struct, member) => `offsetof(${struct.type}, ${member})`;
const constants = [...enums.values()].flat();
const values = evaluate([
  ...constants.map((name) => `CAROM_${name}`),
  ...structs.map(({ type }) => `sizeof(${type})`),
  ...structs.flatMap((struct) => struct.members.map(({ name }) => offsetOf(struct, name))),
]);

// ---- The tables ----------------------------------------------------------------------------------

const ranges = new Map(
  allOf(tables, /(FROM|ABOVE)\((\w+), "(.*?)", ".*?", (\S+), (\S+), "(.*?)"/g).map(
    ([rule, status, code, least, most, unit]) => [
      status,
      {
        code,
        range: [Number(least), Number(most)],
        unit: unit.trim() || undefined,
        words: `${rule === "FROM" ? `From ${least} to` : `Above ${least} and at most`} ${most}${unit}.`,
      },
    ],
  ),
);

/** In a scene, each constant of an enum goes by its first word. */
function kindOf(type) {
  if (KINDS[type]) return KINDS[type];
  const words = enums.get(type).map((name) => name.split("_")[0].toLowerCase());
  return ["word", words.slice(1).map(JSON.stringify).join(" | "), words];
}

function fieldOf(struct, [presence, name, status, usual]) {
  const member = struct.members.find((each) => each.name === name);
  const [kind, type, words] = kindOf(member.type);
  const { words: rangeWords, ...limits } = ranges.get(status) ?? {};
  const description = {
    at: values.get(offsetOf(struct, name)),
    kind,
    words,
    presence: presence.toLowerCase(),
    flagAt: values.get(offsetOf(struct, `has_${name}`)),
    usual: usual && JSON.parse(usual.replace("{", "[").replace("}", "]")),
    ...limits,
  };
  const comment = [
    member.comment.replace(/`\w+`/g, camelCase),
    !words && rangeWords,
    usual && `By default ${JSON.stringify(description.usual).replace(",", ", ")}.`,
  ];
  return {
    key: camelCase(name),
    description,
    type: member.isPair ? `[${type}, ${type}]` : type,
    comment: comment.filter(Boolean).join(" "),
  };
}

const structOf = (table) => structs.find(({ name }) => name === table.split("_").at(-1));
const fieldsByTable = [
  ...allOf(tables, /^#define (\w+)_FIELDS\(.*?\) (.*)/gm).map(([table, rows]) => [
    table,
    allOf(rows, /(\w+)\((\w+), (\w+)(?:, (.*?))?\)/g),
  ]),
  ...RESULTS.map((table) => [table, structOf(table).members.map(({ name }) => ["REQUIRED", name])]),
].map(([table, rows]) => [table, rows.map((row) => fieldOf(structOf(table), row))]);

// ---- The files -----------------------------------------------------------------------------------

const block = (lines) => `{\n${lines.map((line) => `  ${line}\n`).join("")}}`;

function offsetsOf(struct) {
  const offsets = struct.members.map(
    ({ name }) => `${camelCase(name)}: ${values.get(offsetOf(struct, name))},`,
  );
  const size = `size: ${values.get(`sizeof(${struct.type})`)},`;
  return `export const ${struct.name} = ${block([...offsets, size])};`;
}

function descriptionsOf([table, fields]) {
  const lines = fields.map(({ key, description }) => `${key}: ${JSON.stringify(description)},`);
  return `export const ${table}_FIELDS = ${block(lines)} as const;`;
}

function tupleOf(struct) {
  const parts = struct.members.map(({ name }) => `${name}: number`);
  return `export type ${pascalCase(struct.name)} = [${parts.join(", ")}];`;
}

function interfaceOf([table, fields]) {
  const lines = fields.flatMap(({ key, description, type, comment }) => [
    ...(comment ? [`/** ${comment} */`] : []),
    `${key}${description.presence === "required" ? "" : "?"}: ${type};`,
  ]);
  return `export interface ${pascalCase(table)}Fields ${block(lines)}`;
}

const functions = allOf(header, /^CAROM_EXPORT\((\w+)\)/gm).map(([name]) => `\n  | "${name}"`);
const files = {
  "structs.ts": [
    `export type FunctionName =${functions.join("")};`,
    constants.map((name) => `export const ${name} = ${values.get(`CAROM_${name}`)};`).join("\n"),
    ...structs.map(offsetsOf),
    ...fieldsByTable.map(descriptionsOf),
  ],
  "types.ts": [...["VECTOR", "BOX"].map(structOf).map(tupleOf), ...fieldsByTable.map(interfaceOf)],
};

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [name, parts] of Object.entries(files)) {
  const notice =
    "// Written by scripts/bindings.js. Change src/carom.h or src/api/fields.h instead.";
  writeFileSync(`${folder}/${name}`, `${[notice, ...parts].join("\n\n")}\n`);
}
