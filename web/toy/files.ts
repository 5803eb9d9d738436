import { writeScene } from "../scene/write.js";
import type { Toy } from "./toy.js";

/** Milliseconds after which a download has surely started. */
const DOWNLOAD_TIME = 60000;

export function download(name: string, blob: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

function fileName({ element }: Toy, extension: string): string {
  const words = element.scene.title?.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["carom"];
  return `${words.join("-").toLowerCase()}.${extension}`;
}

export function saveScene(toy: Toy): void {
  const json = new Blob([writeScene(toy.element.scene)], { type: "application/json" });
  download(fileName(toy, "json"), json);
}

export async function savePicture(toy: Toy): Promise<void> {
  const picture = await toy.element.toBlob();
  if (picture) download(fileName(toy, "png"), picture);
}

/** Any file can be chosen, since a scene is known by what is in it, not by its name. */
export function chooseFile(toy: Toy): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => input.files?.[0] && toy.openFile(input.files[0]));
  input.click();
}

export function acceptDroppedFiles(toy: Toy): void {
  const carriesFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
  document.addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await toy.openFile(file);
  });
}
