import { lastAtOrBefore } from "../language/positions.ts";
import type { Range } from "../language/span.ts";
import type { Prose } from "../prose/prose.ts";
import type { Template, TemplatePart } from "../protocol.ts";

export interface FilledSlot extends Range {
  part: TemplatePart;
}

/** The text of some prose in file order, with `\n` line ends, without its comments, and with its slots cut out. */
export function templateOf(proses: Prose[], slots: FilledSlot[]): Template {
  const template: Template = [];
  const write = (written: TemplatePart): void => {
    // A run of data or of empty lines is one line, with line ends inside it.
    const part = typeof written === "string" ? written.replace(/\r\n?/g, "\n") : written;
    const last = template.at(-1);
    if (typeof part === "string" && typeof last === "string") template[template.length - 1] = last + part;
    else if (part !== "") template.push(part);
  };
  const startOf = ({ passage, lines }: Prose): number => passage.locate(lines[0] ?? { start: 0, end: 0 }).start;

  for (const prose of proses.toSorted((a, b) => startOf(a) - startOf(b))) {
    const { passage } = prose;
    const lines = prose.lines.slice(
      Math.max(
        0,
        prose.lines.findIndex(({ kind }) => kind !== "blank" && kind !== "rule"),
      ),
    );
    for (const [index, line] of lines.entries()) {
      write(index > 0 ? "\n" : template.length > 0 ? "\n\n" : "");
      const span = passage.locate(line);
      const shift = line.start - span.start;
      let written = line.start;
      for (let at = lastAtOrBefore(slots, span.start - 1, ({ start }) => start) + 1; at < slots.length; at++) {
        const slot = slots[at];
        if (!slot || slot.end > span.end) break;
        write(passage.text.slice(written, slot.start + shift));
        write(slot.part);
        written = slot.end + shift;
      }
      write(passage.text.slice(written, line.end));
    }
  }
  return template;
}
