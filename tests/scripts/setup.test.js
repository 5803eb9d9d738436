import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { machineWith, UBUNTU_22, UBUNTU_24 } from "./machine.js";

const UPDATE = "apt-get update -qq";
const INSTALL = "apt-get install -y --no-install-recommends";

/** Checks that nothing was installed, and returns the one command that was printed. */
function adviceIn({ status, printed, calls }) {
  assert.equal(status, 1, printed);
  assert.deepEqual(
    calls.filter((call) => call !== UPDATE),
    [],
  );
  const commands = printed.match(/^ {2}.*/gm);
  assert.equal(commands.length, 1, printed);
  execFileSync("sh", ["-n"], { input: commands[0] });
  return commands[0].trim();
}

test("on Ubuntu 24.04 it installs what apt offers", (t) => {
  const { status, printed, calls } = machineWith(t, UBUNTU_24)("build");
  assert.equal(status, 0, printed);
  assert.deepEqual(calls, [UPDATE, `${INSTALL} emscripten nodejs npm`, "npm ci"]);
});

test("Node.js 18.19 is enough for the tests too", (t) => {
  const { printed, calls } = machineWith(t, { ...UBUNTU_24, node: "18.19.1" })("check");
  assert.match(calls.join("\n"), /install .* libcmocka-dev/, printed);
  assert.doesNotMatch(printed, /Node\.js/);
});

test("make check installs no browser, and make test installs three on Debian", (t) => {
  const run = machineWith(t, { release: "ID=debian", node: "18.19.1" });
  assert.doesNotMatch(run("check").calls.join("\n"), /chromium|firefox|webkit|mkdocs/);
  assert.match(run("test").calls.join("\n"), /install .*chromium.* firefox-esr webkit2gtk-driver/);
});

test("with nothing missing, it says and does nothing", (t) => {
  const run = machineWith(t, { ...UBUNTU_24, node: "18.19.1", emcc: "3.1.6" });
  assert.deepEqual(run("build").calls, ["npm ci"]);
  assert.deepEqual(run("build"), { status: 0, printed: "", calls: [] });
});

test("on Ubuntu 22.04 it installs nothing, and one command gets both tools", (t) => {
  const result = machineWith(t, { ...UBUNTU_22, userId: 1000 })("build");
  assert.match(result.printed, /Emscripten 3\.1\.6 or newer, but apt offers only 3\.1\.5\./);
  assert.match(result.printed, /Node\.js 18\.19.*, but apt offers only 12\.22\.9\./);
  const advice = adviceIn(result);
  assert.match(advice, /^sudo apt-get install -y git .*emsdk install .*emsdk_env\.sh && /);
  assert.match(advice, /install -y curl && curl .*linux-x64\.tar\.gz .* export PATH=/);
});

test("there, a Node.js of the user's own leaves only Emscripten to get", (t) => {
  const advice = adviceIn(machineWith(t, { ...UBUNTU_22, node: "22.1.0" })("build"));
  assert.match(advice, /emsdk_env\.sh$/);
  assert.doesNotMatch(advice, /node|sudo/);
});

test("and with both tools it goes on, whatever apt offers", (t) => {
  const run = machineWith(t, { ...UBUNTU_22, node: "22.20.0", emcc: "4.0.9-git" });
  assert.deepEqual(run("build").calls, ["npm ci"]);
});

for (const node of ["8.17.0", "16.20.2", "18.2.0", "18.18.2", "19.9.0", "20.9.0"]) {
  test(`Node.js ${node} is refused before Emscripten is installed`, (t) => {
    const result = machineWith(t, { ...UBUNTU_24, node })("build");
    assert.ok(result.printed.includes(`the one on the PATH is ${node}.`), result.printed);
    assert.doesNotMatch(adviceIn(result), /emsdk/);
  });
}

for (const node of ["18.19.0", "18.20.5", "20.10.0", "21.0.0", "100.0.0"]) {
  test(`Node.js ${node} is accepted`, (t) => {
    const { status, printed } = machineWith(t, { ...UBUNTU_24, node, emcc: "3.1.58" })("build");
    assert.equal(status, 0, printed);
  });
}

test("the command suits the machine", (t) => {
  const adviceOn = (machine) =>
    adviceIn(machineWith(t, { ...UBUNTU_24, node: "16.20.2", emcc: "3.1.6", ...machine })("build"));
  assert.match(adviceOn({ hasNvm: true }), /^nvm install [\d.]+$/);
  assert.match(adviceOn({ system: "Linux aarch64" }), /linux-arm64\.tar\.gz/);
  assert.equal(adviceOn({ release: "", system: "Darwin arm64" }), "brew install node");
});

test("without apt, it prints the command that gets what is missing", (t) => {
  const adviceOn = (release) => adviceIn(machineWith(t, { release })("build"));
  assert.equal(adviceOn("ID=arch"), "sudo pacman -S --needed emscripten nodejs npm");
  assert.equal(adviceOn(""), "brew install emscripten node npm");
});
