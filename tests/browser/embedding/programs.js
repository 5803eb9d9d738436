import { execFile } from "node:child_process";

/** Runs a program that must succeed, and returns what it printed. */
export function run(cwd, program, ...args) {
  // Those of `make test` would tie an inner make to the outer one's jobs.
  const env = { ...process.env, MAKEFLAGS: "" };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}
