import type { CaromError } from "../../../engine/error.js";
import { quote } from "../../../engine/messages.js";
import type { BounceRule } from "../../../run/ruled-world.js";
import { ruleFault } from "../../../run/ruled-world.js";
import type { Run } from "../../../run/run.js";
import type { Host } from "../host.js";
import type { StatusLine } from "../status-line.js";
/** Gives the run the page's bounce rule. The first fault of a run is told once, and shown while faults go on. */
export class RuleGuard {
  readonly #run: Run;
  readonly #status: StatusLine;
  readonly #host: Pick<Host, "fire">;
  #firstFault?: CaromError;

  constructor(run: Run, status: StatusLine, host: Pick<Host, "fire">) {
    this.#run = run;
    this.#status = status;
    this.#host = host;
    run.world.onRuleFault = (fault) => this.#report(fault);
    run.events.on("started", () => this.#forgetFault());
  }

  set rule(rule: BounceRule | null) {
    const isFunction = typeof rule === "function";
    this.#run.rule = isFunction ? rule : undefined;
    this.#forgetFault();
    if (isFunction || rule === null) return;
    this.#report(ruleFault(`must be a function or null (got ${quote(rule)})`));
  }

  #report(fault: CaromError): void {
    if (!this.#firstFault) {
      this.#firstFault = fault;
      // A listener may change anything, and the world is in the middle of a step.
      queueMicrotask(() => this.#host.fire("carom-error", fault));
    }
    this.#status.warn(this.#firstFault.message);
  }

  #forgetFault(): void {
    const status = this.#status;
    if (this.#firstFault && status.warning === this.#firstFault.message) status.clear();
    this.#firstFault = undefined;
  }
}
