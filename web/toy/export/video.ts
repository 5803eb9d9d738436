import type { AudioCodec, OutputFormat, StreamTargetChunk, VideoCodec } from "mediabunny";
import { Chimes } from "../../view/sound/chimes.js";
import type { Extras } from "./extras.js";
import { loadExtras } from "./load-extras.js";
import { contextFor, paintScene } from "./picture.js";
import { FRAME_RATE, Replay, type Shot } from "./replay.js";

/** The video's pixels along its shorter side. */
const LINES = 1080;
/** Bits a second, at most. Flat colours take far fewer. */
const [VIDEO_BITRATE, AUDIO_BITRATE] = [8e6, 128e3];
const AUDIO = { numberOfChannels: 2, sampleRate: 48_000 };
/** Bytes that the muxer gathers before they go into the file. */
const CHUNK_SIZE = 2 ** 22;

interface Encoding {
  format: OutputFormat;
  video: VideoCodec;
  audio: AudioCodec | null;
}

/** The best-known file that this browser can write. */
async function encodingFor(
  extras: Extras,
  { width, height }: HTMLCanvasElement,
  hasSound: boolean,
): Promise<Encoding> {
  const candidates: [OutputFormat, VideoCodec[], AudioCodec[]][] = [
    [new extras.Mp4OutputFormat({ fastStart: false }), ["avc"], ["aac", "opus"]],
    [new extras.WebMOutputFormat(), ["vp9", "vp8"], ["opus"]],
  ];
  for (const [format, videos, audios] of candidates) {
    const video = await extras.getFirstEncodableVideoCodec(videos, { width, height });
    const audio = hasSound ? await extras.getFirstEncodableAudioCodec(audios, AUDIO) : null;
    if (video && (audio || !hasSound)) return { format, video, audio };
  }
  const cause = isSecureContext ? "This browser" : "A page that is served without HTTPS";
  throw new Error(`${cause} cannot write a video${hasSound ? " with sound" : ""}.`);
}

/** The file with a chunk written into it. A browser keeps a large Blob on disk. */
function withChunk(file: Blob, { position, data }: StreamTargetChunk): Blob {
  return new Blob([file.slice(0, position), data, file.slice(position + data.length)]);
}

export async function videoOf(
  shot: Shot,
  hasSound: boolean,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const extras = await loadExtras();
  const density = LINES / Math.min(...shot.size);
  return Replay.lend(shot, density, signal, async (replay) => {
    const { element, parts, frameCount } = replay;
    const context = contextFor(element, density);
    const { format, video, audio } = await encodingFor(extras, context.canvas, hasSound);
    let file = new Blob();
    const write = (chunk: StreamTargetChunk): void => {
      file = withChunk(file, chunk);
    };
    const chunking = { chunked: true, chunkSize: CHUNK_SIZE };
    const target = new extras.StreamTarget(new WritableStream({ write }), chunking);
    const output = new extras.Output({ format, target });
    const atMost = (bitrate: number) => ({ quality: new extras.Quality({ bitrate }) });
    const frames = new extras.CanvasSource(context.canvas, {
      codec: video,
      ...atMost(VIDEO_BITRATE),
    });
    const sound = audio && new extras.AudioBufferSource({ codec: audio, ...atMost(AUDIO_BITRATE) });
    output.addVideoTrack(frames, { frameRate: FRAME_RATE });
    if (sound) output.addAudioTrack(sound);
    const mix = new OfflineAudioContext({
      ...AUDIO,
      length: (frameCount * AUDIO.sampleRate) / FRAME_RATE,
    });
    const chimes = new Chimes(mix);
    try {
      await output.start();
      for (let frame = 0; frame < frameCount; frame++) {
        const impacts = await replay.show(frame / FRAME_RATE);
        chimes.play(impacts, parts.run.world.outlines, ({ time }) => time - shot.clip.start);
        paintScene(context, element);
        // This waits for the encoder, so that frames never pile up.
        await frames.add(frame / FRAME_RATE, 1 / FRAME_RATE);
        onProgress(frame / frameCount);
      }
      await sound?.add(await mix.startRendering());
      await output.finalize();
    } catch (error) {
      await output.cancel();
      throw error;
    }
    return new Blob([file], { type: format.mimeType });
  });
}

/** Plays the clip round and round in a canvas, as fast as it can be up to real time, until it is cancelled. */
export async function previewVideo(
  shot: Shot,
  isMoving: boolean,
  signal: AbortSignal,
  onCanvas: (canvas: HTMLCanvasElement) => void,
): Promise<void> {
  let context: CanvasRenderingContext2D | undefined;
  do {
    await Replay.lend(shot, 1, signal, async (replay) => {
      context ??= contextFor(replay.element, 1);
      paintScene(context, replay.element);
      onCanvas(context.canvas);
      for (let last: number | undefined; isMoving && replay.time < shot.clip.seconds; ) {
        const now = await new Promise(requestAnimationFrame);
        await replay.show(replay.time + Math.min((now - (last ?? now)) / 1000, 3 / FRAME_RATE));
        paintScene(context, replay.element);
        last = now;
      }
    });
  } while (isMoving);
}
