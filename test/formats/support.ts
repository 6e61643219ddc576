export const fileOf = (text, path = "/work/a.roles.md") => ({ path, text });

export const textAt = (text, span) => text.slice(span.start, span.end);

export function applied(text, edits) {
  return edits
    .toReversed()
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce((result, edit) => result.slice(0, edit.span.start) + edit.text + result.slice(edit.span.end), text);
}
