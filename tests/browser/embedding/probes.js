/** Runs in each page before its own scripts, and gives the tests their instruments. */
export function installProbes() {
  Object.defineProperty(window, "scene", { get: () => document.querySelector("carom-scene") });
  window.inside = (selector, element = scene) => element.shadowRoot?.querySelector(selector);
  window.faultOf = (element = scene) => inside("[part~=error]", element)?.textContent;
  window.heard = { ready: [], change: [], impact: [], error: [] };
  for (const [name, list] of Object.entries(heard)) {
    window.addEventListener(`carom-${name}`, ({ target, detail }) => {
      list.push(detail?.code ?? target.id);
    });
  }

  const isCarom = () => /(carom-element|toy)\.js/.test(new Error().stack);
  const { requestAnimationFrame, setTimeout, clearTimeout, setInterval } = window;
  /** The frames that Carom has asked for, and its timers that have yet to run. */
  window.work = { frames: 0, timers: new Map() };
  window.requestAnimationFrame = (callback) => {
    if (isCarom()) work.frames++;
    return requestAnimationFrame(callback);
  };
  /** Milliseconds. Work that pauses for a frame must go on by itself. */
  const LONGEST_PAUSE = 50;
  window.setTimeout = (callback, delay, ...rest) => {
    if (!isCarom()) return setTimeout(callback, delay, ...rest);
    const run = () => {
      window.clearTimeout(id);
      callback();
    };
    // Long delays wait for `runTimersNow`, or a busy machine would turn a click into a hold.
    const id = setTimeout(delay > LONGEST_PAUSE ? () => {} : run);
    work.timers.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => {
    work.timers.delete(id);
    clearTimeout(id);
  };
  window.setInterval = (...args) => {
    const id = setInterval(...args);
    if (isCarom()) work.timers.set(id, () => {});
    return id;
  };
  window.runTimersNow = () => {
    for (const run of [...work.timers.values()]) run();
  };
  window.passFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };

  /** What has been made of each class that is costly or that a reader would notice. */
  window.made = { Module: [], Instance: [], AudioContext: [] };
  for (const [name, list] of Object.entries(made)) {
    const owner = name in WebAssembly ? WebAssembly : window;
    owner[name] = new Proxy(owner[name], {
      construct(target, args) {
        list.push(new target(...args));
        return list.at(-1);
      },
    });
  }

  window.engines = () => made.Instance;
  window.countCompiled = () => made.Module.length;

  /** The topmost paint at shares of a 3:2 view's width and height from its top left, as "r,g,b,a". */
  window.paintAt = (x, y, element = scene) => {
    const canvases = [...element.shadowRoot.querySelectorAll("canvas")].filter((c) => c.width > 0);
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = inside(".viewport", element);
    const scale = Math.min(offsetWidth / 3, offsetHeight / 2);
    const left = offsetLeft + offsetWidth / 2 + 3 * scale * (x - 0.5);
    const top = offsetTop + offsetHeight / 2 + 2 * scale * (y - 0.5);
    const colors = canvases.map((canvas) => {
      const density = canvas.width / canvas.offsetWidth;
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, -Math.floor(left * density), -Math.floor(top * density));
      return copy.getImageData(0, 0, 1, 1).data;
    });
    return colors.findLast((color) => color[3] > 0)?.join();
  };
}
