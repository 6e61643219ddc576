/** Counted from 1, the column in UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Indexes the lines of `text` once, and then finds any offset in logarithmic time. */
export function positionFinder(text: string): (offset: number) => Position {
  const starts = [0];
  if (text.includes("\r")) for (const end = /\r\n?|\n/g; end.test(text); ) starts.push(end.lastIndex);
  else for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);

  return (offset) => {
    const index = lastAtOrBefore(starts, offset, (start) => start);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}

/** The index of the last item that starts at or before `offset`, or -1. The items are sorted. */
export function lastAtOrBefore<Item>(items: readonly Item[], offset: number, startOf: (item: Item) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (startOf(items[middle] as Item) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
