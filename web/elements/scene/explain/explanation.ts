import type { Impact } from "../../../engine/types.js";
import {
  analyseBounce,
  type BounceAnalysis,
  isStillInContact,
} from "../../../figures/explained/analysis.js";
import type { Player } from "../../../playback/player.js";
import type { Run } from "../../../run/run.js";

/** The bounce at which time stands, worked out for the arrows and the panel. */
export class Explanation {
  readonly #run: Pick<Run, "world">;
  readonly #player: Pick<Player, "bounce" | "dismiss">;
  #bounce?: Impact;
  /** The reader may edit the world while time stands, so a bounce is analysed only once. */
  analysis?: BounceAnalysis;

  constructor(run: Pick<Run, "world">, player: Pick<Player, "bounce" | "dismiss">) {
    this.#run = run;
    this.#player = player;
  }

  /** Call before each rendering. An edit that parts the bounce's bodies ends the explanation. */
  update(): void {
    const { world } = this.#run;
    const player = this.#player;
    if (player.bounce && !isStillInContact(world, player.bounce)) player.dismiss();
    if (player.bounce === this.#bounce) return;
    this.#bounce = player.bounce;
    this.analysis = player.bounce && analyseBounce(world, player.bounce);
  }
}
