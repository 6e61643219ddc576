// Text on its way to a person, in which a prompt or a model cannot move the cursor or reorder a line.

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "blue" | "cyan";

/** Style stays apart from the text until the text has been made harmless. */
export type Piece = string | { style: Style; text: string };

const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function styled(style: Style, text: string): Piece {
  return { style, text };
}

/** Spells out every control character but the line feed and the tab, in a form that is also valid inside JSON. */
export function printable(text: string): string {
  if (!/[^\n -~\u00a0-\u052f]/.test(text)) return text;
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
