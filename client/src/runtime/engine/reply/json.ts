const FENCED = /^[ \t]*```[\w-]*[ \t]*\r?\n([\s\S]*?)^[ \t]*```/gm;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The objects and lists in a reply: its fenced blocks, else whatever lies between its outermost brackets. */
export function jsonIn(text: string): unknown[] {
  const whole = parsed(text);
  if (whole.length > 0) return whole;
  const fenced = [...text.matchAll(FENCED)].flatMap((block) => parsed(block[1] ?? ""));
  if (fenced.length > 0) return fenced;
  const between = (open: string, close: string): unknown[] =>
    parsed(text.slice(Math.max(0, text.indexOf(open)), text.lastIndexOf(close) + 1));
  const list = between("[", "]").filter((items) => Array.isArray(items) && items.some(isObject));
  const object = between("{", "}");
  return list.length > 0 && (object.length === 0 || text.indexOf("[") < text.indexOf("{")) ? list : object;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parsed(text: string): unknown[] {
  const value = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  return typeof value === "object" && value !== null ? [value] : [];
}
