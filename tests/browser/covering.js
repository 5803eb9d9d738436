/**
 * Runs in the page, on a `<carom-scene>`. Lists each bar, hint or panel that lies over the scene's
 * view or over another, or is cut off, and tells if the view is not whole or has under `least` pixels.
 */
export function coveringFaults(element, least = 100) {
  const [left, bottom, right, top] = element.scene.view;
  const [[x0, y0], [x1, y1]] = [element.toScreen([left, top]), element.toScreen([right, bottom])];
  const view = new DOMRect(x0, y0, x1 - x0, y1 - y0);
  const frame = element.getBoundingClientRect();
  const depthOf = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const isCutOff = (box) =>
    Math.max(
      frame.left - box.left,
      box.right - frame.right,
      frame.top - box.top,
      box.bottom - frame.bottom,
    ) > 1;
  const selector = ".bar, .task, .plots, .sleep, .status-line p, .explanation .panel";
  const covers = [element.shadowRoot, element]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((cover) => cover.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((cover) => ({
      cover,
      name: cover.part.value || "menu",
      box: cover.getBoundingClientRect(),
    }));
  const faults = covers.flatMap(({ cover, name, box }, i) => [
    depthOf(box, view) > 0.5 && `${name} covers the view`,
    isCutOff(box) && `${name} is cut off`,
    cover.matches(".bar") && cover.scrollWidth > cover.clientWidth + 1 && `${name} overflows`,
    cover.matches("p, .panel") && cover.scrollHeight > cover.clientHeight + 2 && `${name} scrolls`,
    ...covers.slice(0, i).map((it) => depthOf(box, it.box) > 0.5 && `${name} meets ${it.name}`),
  ]);
  const size = Math.max(view.width, view.height);
  return [
    ...faults,
    isCutOff(view) && "the view is cut off",
    size < least && `the view has ${size} px`,
  ].filter(Boolean);
}

/** Runs in the page. Where two points of the picture are, and where the element ends. */
export function placeOfPicture(element) {
  return [
    element.toScreen([0, 0]),
    element.toScreen([1, 1]),
    element.getBoundingClientRect().bottom,
  ];
}
