// The allocator of the bare module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { random } from "../scenes.js";

const module = new WebAssembly.Module(readFileSync("dist/carom.wasm"));
const start = () => new WebAssembly.Instance(module).exports;

test("blocks are aligned and never overlap, and freed ones join up again", () => {
  const { memory, malloc, free } = start();
  const next = random(1);
  const bytesOf = ({ at, size }) => new Uint8Array(memory.buffer, at, size);
  const blocks = [];
  const freeOne = () => {
    const [block] = blocks.splice(Math.floor(next() * blocks.length), 1);
    assert.ok(bytesOf(block).every((byte) => byte === block.mark));
    free(block.at);
  };
  for (let i = 0; i < 5000; i++) {
    const size = Math.floor(2 ** (17 * next())) - 1;
    const block = { at: malloc(size), size, mark: i % 256 };
    assert.ok(block.at > 0 && block.at % 16 === 0);
    bytesOf(block).fill(block.mark);
    blocks.push(block);
    if (next() < 0.8) freeOne();
  }
  while (blocks.length > 0) freeOne();

  const { byteLength } = memory.buffer;
  assert.ok(malloc(byteLength - 2 ** 19) > 0);
  assert.equal(memory.buffer.byteLength, byteLength);
});

test("a block that can never fit is refused, and null may be freed", () => {
  const { malloc, free } = start();
  for (const size of [2 ** 31, 2 ** 32 - 1]) assert.equal(malloc(size), 0);
  free(0);
  assert.ok(malloc(8) > 0);
});

test("small blocks leave the first views of the memory valid", () => {
  const { memory, malloc } = start();
  const { buffer } = memory;
  malloc(100_000);
  assert.equal(memory.buffer, buffer);
});
