import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { openToy, until } from "./toy.js";

test("make run prints a loopback address that serves the toy, and only dist/", async (t) => {
  // In a process group of its own, so that make and the server end together.
  const server = spawn("make", ["run", "PORT=0"], {
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, MAKEFLAGS: "" },
  });
  t.after(() => process.kill(-server.pid));
  let url;
  for await (const line of createInterface(server.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) break;
  }
  assert.ok(url, "no address was printed");
  const page = await openToy(t, { url });
  await until(page, () => toy.world.time > 0);
  assert.equal((await fetch(`${url}package.json`)).status, 404);
});
