/** Numbers the entries of a list that is parted by white space. */
export function inOrder(first: number, step: number, entries: string): Record<number, string> {
  return Object.fromEntries(entries.split(/\s+/).map((entry, index) => [first + index * step, entry]));
}

/** Pairs each letter with the entry in its place in a list that is parted by spaces. */
export function byLetter(letters: string, entries: string): Record<string, string> {
  return Object.fromEntries(entries.split(" ").map((entry, index) => [letters.charAt(index), entry]));
}
