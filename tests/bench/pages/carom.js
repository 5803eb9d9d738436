// Runs in Chromium: the element, as a reader gets it.
import "/carom-element.js";

export function open(scene) {
  const element = document.createElement("carom-scene");
  element.style.height = element.style.width = "100%";
  element.scene = scene;
  element.pause();
  document.body.append(element);
  return {
    play: () => element.play(),
    pause: () => element.pause(),
    time: () => element.world.time,
    // The element's time stands still once everything is at rest.
    hasStopped: () => element.world.isAtRest,
  };
}
