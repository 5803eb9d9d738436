import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { refusal } from "./checks.js";
import source from "./source.js";

const { decodeLink, encodeLink, presetScene, readScene } = source;

const SCENE = { version: 3, title: "Rampe élevée 🎱", balls: [{ position: [-0, 1 / 3] }] };
const CODE = await encodeLink(SCENE);
const codeOf = (text) => `v1.${gzipSync(text).toString("base64url")}`;
const CUT_SHORT = refusal("bad-link", /^link: it seems cut short/);

test("a code is safe in an address and keeps every bit", async () => {
  for (const scene of [SCENE, presetScene("hourglass")]) {
    const code = await encodeLink(scene);
    assert.match(code, /^v1\.[\w-]+$/);
    assert.deepEqual(await decodeLink(code), scene);
  }
});

test("a code made by the documented recipe opens", async () => {
  assert.deepEqual(await decodeLink(codeOf('{"friction": 0.5}')), { friction: 0.5 });
});

test("what mail does to a link is forgiven", async () => {
  const link = `https://example.org/toy/index.html#scene=${CODE}`;
  for (const text of [
    CODE,
    ` ${CODE.replace(/.{20}/g, "$&\r\n")} `,
    link,
    `<${link.replace(/.{36}/g, "$&\n> ")}>.`,
    link.replace(/.{60}/g, "$&%20%0A"),
    `index.html#theme=dark&scene=${CODE}&paused`,
    link.replace("=", "%3D"),
    ...[
      "=",
      "==",
      "%3D",
      "!",
      "?",
      '"',
      "%22",
      ";",
      "]",
      "”.",
      "?from=mail",
      "_",
      "-",
      "__.",
      "--",
      "_)",
    ].map((end) => link + end),
  ]) {
    assert.deepEqual(await readScene(text), SCENE, text);
  }
});

test("a code of any length opens with an underscore or a hyphen after it", async () => {
  for (let length = 0; length < 40; length++) {
    const scene = {
      version: 3,
      title: "abcdefghijklmnopqrstuvwxyz0123456789ABCD".slice(0, length),
    };
    const code = await encodeLink(scene);
    for (const end of "_-") assert.deepEqual(await decodeLink(code + end), scene);
  }
});

test("JSON is read at once, even if it holds a link", () => {
  const title = `index.html#scene=${CODE}`;
  assert.deepEqual(readScene(JSON.stringify({ title })), { title });
  assert.throws(() => readScene(""), refusal("bad-json", /empty/));
});

test("a code cut anywhere is refused", async () => {
  for (let length = 0; length < CODE.length; length++) {
    await assert.rejects(readScene(`index.html#scene=${CODE.slice(0, length)}`), CUT_SHORT);
  }
});

test("a changed letter never gives another scene", async () => {
  for (let i = 0; i < CODE.length; i++) {
    const damaged = CODE.slice(0, i) + (CODE[i] === "x" ? "y" : "x") + CODE.slice(i + 1);
    const isSameScene = (scene) => isDeepStrictEqual(scene, SCENE);
    assert.ok(await decodeLink(damaged).then(isSameScene, CUT_SHORT), damaged);
  }
});

test("a newer link and a bad scene are each named", async () => {
  await assert.rejects(readScene("v2.anything"), refusal("newer-version", /version 2/));
  await assert.rejects(decodeLink(codeOf('{"friction": -1}')), refusal("bad-friction", /-1/));
  await assert.rejects(encodeLink({ friction: Number.NaN }), refusal("not-finite", /NaN/));
});
