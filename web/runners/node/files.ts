// Node's `fs`, as memfs, with the files that a judge offers.
import { createFsFromVolume, type IFs, Volume } from "memfs";
import type { NodeCase, Stream } from "./case";
import { bytesOf } from "./process";

/** Whatever is written to the file goes to the stream. */
function addDevice(volume: Volume, path: string, running: NodeCase, stream: Stream): void {
  volume.writeFileSync(path, "");
  const file = volume._core.getResolvedLinkOrThrow(path).getNode();
  file.write = (bytes, offset = 0, length = bytes.length) => {
    const written = bytes.subarray(offset, offset + length);
    running.write(stream, written);
    return written.length;
  };
}

function openAs(volume: Volume, fd: number, path: string, flags: string): void {
  volume._core.releasedFds.push(fd); // the next one to be given out
  volume.openSync(path, flags);
}

export function newFileSystem(running: NodeCase): IFs {
  const volume = new Volume();
  volume.mkdirSync("/dev");
  volume.writeFileSync("/dev/stdin", bytesOf(running.input));
  addDevice(volume, "/dev/stdout", running, "stdout");
  addDevice(volume, "/dev/stderr", running, "stderr");
  for (const name of running.inputNames) volume.linkSync("/dev/stdin", `/${name}`);
  if (running.fileStem) {
    volume.linkSync("/dev/stdin", `/${running.fileStem}.in`);
    addDevice(volume, `/${running.fileStem}.out`, running, "file");
  }
  openAs(volume, 0, "/dev/stdin", "r");
  openAs(volume, 1, "/dev/stdout", "a");
  openAs(volume, 2, "/dev/stderr", "a");
  return createFsFromVolume(volume);
}
