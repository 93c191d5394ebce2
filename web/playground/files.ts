/** A FileReader goes by the byte-order mark, if there is one, and not by the encoding. */
function readAs(file: Blob, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error as Error);
    reader.readAsText(file, encoding);
  });
}

/** The text of a file. One that is not Unicode is taken for CP949, as Korean Excel saves it. */
async function textOfFile(file: Blob): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return readAs(file, "euc-kr"); // the web's name for CP949
  }
}

/** Calls `take` with the text of a file that is picked, or dropped on the target. */
export function acceptFiles(
  picker: HTMLInputElement,
  target: HTMLElement,
  take: (text: string, name: string) => void,
): void {
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) void textOfFile(file).then((text) => take(text, file.name));
    picker.value = ""; // so that the same file can be picked again
  };
  target.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  // Before an editor inside the target can take the file for itself.
  const onDrop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void textOfFile(file).then((text) => take(text, file.name));
  };
  target.addEventListener("drop", onDrop, { capture: true });
}
