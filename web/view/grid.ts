import type { Pen } from "./pen.js";

export function paintGrid({ context, camera, theme, density }: Pen): void {
  const gap = camera.gridStep * camera.scale;
  const onDevicePixel = (pixel: number): number => Math.round(pixel * density) / density;
  const thickness = Math.max(1, Math.floor(density)) / density;
  context.fillStyle = theme.grid;
  for (let x = camera.pixelX(0) % gap; x < camera.width; x += gap) {
    context.fillRect(onDevicePixel(x), 0, thickness, camera.height);
  }
  for (let y = camera.pixelY(0) % gap; y < camera.height; y += gap) {
    context.fillRect(0, onDevicePixel(y), camera.width, thickness);
  }
}
