/** Numbers the entries of a list that is parted by white space. */
export function inOrder(first: number, step: number, entries: string): Record<number, string> {
  return Object.fromEntries(entries.split(/\s+/).map((entry, index) => [first + index * step, entry]));
}
