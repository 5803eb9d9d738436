// The three ways in which a file arrives: chosen, dropped or pasted.

type Open = (files: File[]) => unknown;

/** Any file can be chosen, since it is known by what is in it, not by its name. */
export function chooseFile(open: Open): void {
  const input = document.createElement("input");
  input.type = "file";
  input.addEventListener("change", () => open([...(input.files ?? [])]));
  input.click();
}

export function acceptDrops(open: Open): void {
  const carriesFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    open([...(event.dataTransfer?.files ?? [])]);
  });
}

/** A drawing program copies an SVG as text, often beside a PNG. A file manager copies files with their names as text. */
function pastedFiles(clipboard: DataTransfer): File[] {
  const text = clipboard.getData("image/svg+xml") || clipboard.getData("text/plain");
  const isTextWanted = clipboard.files.length === 0 || text.includes("<svg");
  return text.trim() && isTextWanted ? [new File([text], "What you pasted")] : [...clipboard.files];
}

export function acceptPastes(open: Open): void {
  document.addEventListener("paste", (event) => {
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && target.matches(":read-write, textarea");
    if (isTyping || !event.clipboardData) return;
    event.preventDefault();
    open(pastedFiles(event.clipboardData));
  });
}
