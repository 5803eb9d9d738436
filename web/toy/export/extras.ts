// toy-extras.js: what only Export needs, and a visit need not wait for. It is a classic script, since
// that is all that a page on file:// may load.

import licence from "LICENSE";
import elementScript from "carom-element.js";
import {
  AudioBufferSource,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  WebMOutputFormat,
} from "mediabunny";

const extras = {
  elementScript,
  licence,
  AudioBufferSource,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  WebMOutputFormat,
};

export type Extras = typeof extras;

document.currentScript?.dispatchEvent(new CustomEvent("extras", { detail: extras }));
