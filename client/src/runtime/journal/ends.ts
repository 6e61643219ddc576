import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { RunState } from "../engine/state.ts";
import { parseRun } from "./parse.ts";

const HEAD_BYTES = 16 * 1024;
const TAIL_BYTES = 256;

/** A stopped run with only its first and last events, which are all that a list shows. Absent for any other run. */
export function readEnds(path: string): RunState | undefined {
  const descriptor = openSync(path, "r");
  try {
    const read = (position: number, length: number): Buffer => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
    };
    const { size } = fstatSync(descriptor);
    const [last] =
      /\n\{"type":"run-stopped".*\n$/.exec(read(Math.max(0, size - TAIL_BYTES), TAIL_BYTES).toString()) ?? [];
    if (!last) return undefined;
    let head = read(0, HEAD_BYTES);
    for (let length = HEAD_BYTES * 4; !head.includes("\n") && length < size * 4; length *= 4) head = read(0, length);
    return parseRun(Buffer.concat([head.subarray(0, head.indexOf("\n")), Buffer.from(last)]), path).state;
  } finally {
    closeSync(descriptor);
  }
}
