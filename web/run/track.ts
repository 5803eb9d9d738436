/** Seconds by which two readings of the world's clock may differ from rounding. */
export const SAME_TIME = 1e-9;

/** Seconds to the next whole sixtieth, where the engine ends a tick unless an edit has shifted them. */
export function secondsToTick(time: number): number {
  return Math.max(0, Math.ceil(60 * (time - SAME_TIME)) / 60 - time);
}

/** Something that runs on the world's clock. A run stops for it, and rewinds it with the world. */
export interface Track {
  /** The world's time at which the track next has something to do. */
  readonly nextAt: number;
  /** The run stops for it at every impact too. */
  readonly stopsAtImpacts?: boolean;
  /** Does all that is due. */
  catchUp(): void;
  /** Hears of each edit of the world just before it is made, and of each step just after. A script's too. */
  noteEdit?(): void;
  noteStep?(): void;
  /** The returned function brings a track to this moment: this one, or its like in another run. */
  remember(): (into: never) => void;
  /** The run starts again from time 0. */
  clear(): void;
}

/** The whole state of a run at one time. */
export interface Moment {
  time: number;
  bytes: number;
  restore(): void;
}
