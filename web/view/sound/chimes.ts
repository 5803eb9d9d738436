import { hertzOf } from "../../engine/pitch.js";
import type { Impact } from "../../engine/types.js";
import type { Outlines } from "../../run/outlines.js";
import { clamp, dot, least, minus } from "../../scene/vectors.js";

/** The pitch in hertz of a wall one metre long. A wall twice as long is an octave lower, as a string is. */
const METRE_PITCH = 440;
/** The notes, in semitones from A: the C major pentatonic scale, in which no two notes clash. */
const SCALE = [0, 3, 5, 7, 10, 12];
const LOWEST = -24;
const HIGHEST = 24;
/** Metres of wall that sound as two balls do. */
const BALL_NOTE_LENGTH = 0.25;
/** m/s: the softest impact that is heard, and the one that is loudest. */
const QUIETEST = 0.25;
const LOUDEST = 8;
/** Notes that may start together, and how many more a second. A crowd becomes a patter. */
const CHORD = 4;
const NOTES_A_SECOND = 14;
/** A frame has only a few notes, which are the hardest of this many impacts. */
const MOST_IMPACTS_WEIGHED = 64;
const VOLUME = 0.22;
/** Seconds in which a note rises, and dies away. */
const ATTACK = 0.004;
const WALL_RING = 0.9;
const BALL_RING = 0.08;

export function approachSpeed({ before, normal }: Impact): number {
  return dot(minus(before[1], before[0]), normal);
}

export function isAudible(impact: Impact): boolean {
  return approachSpeed(impact) >= QUIETEST;
}

/** Hertz. */
export function pitchOf(length: number): number {
  const semitones = clamp(-12 * Math.log2(length), LOWEST, HIGHEST);
  const octave = 12 * Math.floor(semitones / 12);
  const note = least(SCALE, (step) => Math.abs(octave + step - semitones)) as number;
  return METRE_PITCH * 2 ** ((octave + note) / 12);
}

/** A soft note for each impact, by its speed and the wall's pitch or length. The audio may be live or offline. */
export class Chimes {
  readonly #audio: BaseAudioContext;
  readonly #output: AudioNode;
  #notesAllowed = CHORD;
  #lastPlayedAt = 0;
  /** When the last note will have died away, on the audio's clock. */
  silentAt = 0;

  constructor(audio: BaseAudioContext) {
    this.#audio = audio;
    this.#output = audio.createDynamicsCompressor();
    this.#output.connect(audio.destination);
  }

  /** Plays a frame's impacts. `timeOf` gives each its time on the audio's clock. */
  play(
    impacts: readonly Impact[],
    walls: Pick<Outlines, "lastSeen">,
    timeOf: (impact: Impact) => number,
  ): void {
    if (impacts.length === 0) return;
    const now = timeOf(impacts[0]);
    const earned = NOTES_A_SECOND * (now - this.#lastPlayedAt);
    this.#notesAllowed = Math.min(CHORD, this.#notesAllowed + earned);
    this.#lastPlayedAt = now;
    // The busier the scene has been, the softer each note.
    const calm = 0.4 + (0.6 * this.#notesAllowed) / CHORD;
    const weighed = impacts.slice(0, MOST_IMPACTS_WEIGHED);
    for (const impact of weighed.sort((a, b) => approachSpeed(b) - approachSpeed(a))) {
      const speed = approachSpeed(impact);
      if (!isAudible(impact) || this.#notesAllowed < 1) return;
      this.#notesAllowed--;
      const wall = walls.lastSeen(impact.ids[1]);
      const volume = VOLUME * calm * Math.min(1, speed / LOUDEST) ** 0.8;
      if (wall)
        this.#ring(timeOf(impact), hertzOf(wall.pitch ?? pitchOf(wall.length)), volume, WALL_RING);
      else this.#ring(timeOf(impact), pitchOf(BALL_NOTE_LENGTH), volume / 3, BALL_RING);
    }
  }

  #ring(start: number, frequency: number, volume: number, seconds: number): void {
    const audio = this.#audio;
    const tone = new OscillatorNode(audio, {
      frequency,
      type: frequency < 300 ? "triangle" : "sine",
    });
    const envelope = audio.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(volume / 1000, start + seconds);
    tone.connect(envelope).connect(this.#output);
    tone.start(start);
    tone.stop(start + seconds);
    this.silentAt = Math.max(this.silentAt, start + seconds);
  }
}
