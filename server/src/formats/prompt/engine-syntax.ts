// The slots of other template engines: Jinja, Liquid, Handlebars, Go, Dify, n8n, Make and GitHub Actions.

export interface EngineSlot {
  /** `block` opens a branch, a loop or the like. `value` stands for one value. */
  kind: "block" | "value";
  /** Where a value comes from, such as `$json.order.total`. Absent when it is worked out from several. */
  source?: string;
  /** A filter or a method changes the value, which an input would not do. */
  isChanged?: boolean;
}

/** An end or an `else` belongs to the block that was opened above it. */
const TAG =
  /^(?:if|unless|for|case|set|assign|capture|include|import|from|extends|block|macro|render|raw|with|filter)\b/;
const BLOCK = /^(?:[#^][A-Za-z_*>]|>\s*[A-Za-z_]|(?:if|range|with|template|define)\s(?:.*[\s(])?[.$][A-Za-z])/;
const DIFY = /^#([\w-]+(?:\.[\w-]+)*)#$/;
const NAME = String.raw`[A-Za-z_\u0400-\u04ff][\w\u0400-\u04ff]*`;
const STEP = String.raw`\??\.${NAME}(?![\w\u0400-\u04ff(])|\.(?:first|last)\(\)|\[(?:\d+|"[^"]*"|'[^']*')\]`;
const SOURCE = new RegExp(String.raw`^(?:\$\([^()]*\)|[$.@]?${NAME}|\d+(?=\.${NAME}))(?:${STEP})*`);
/** `{{high | low}}` offers a choice, so a filter is known by its name or by its arguments. */
const FILTER =
  /^\s*\|\s*(?:\w+\s*(?:\(|:\s*["'\w])|[a-z]+_\w+|(?:upper|lower|upcase|downcase|title|capitalize|trim|strip|safe|escape|e|length|size|count|first|last|join|sort|reverse|unique|uniq|round|int|float|string|list|sum|abs|json|tojson|toJson|dump|quote|indent|striptags|urlencode|truncate|wordcount|money|default)\s*(?:\||$))/;
const METHOD = /^\??\.\w+\(/;
const OPERATOR = /^\s*(?:\|\||\?\?|&&|[=!]==?|\?\s.*\s:|[~*]\s|(?:or|\+)\s*["']|if\s.*["'=<>])/;
const ACTIONS_CONTEXT = /^ (?:github|secrets|env|vars|matrix|steps|needs|inputs|runner|job)\.\w/;

/** `${{ github.sha }}`, which would else be a dollar sign and an input. */
export function isActionsExpression(text: string, start: number): boolean {
  return text[start - 1] === "$" && ACTIONS_CONTEXT.test(text.slice(start + 2, start + 14));
}

/** `written` is `{{…}}` or `{%…%}`. Undefined for a slot of ours, and for braces that hold a hint or JSON. */
export function readEngineSlot(written: string): EngineSlot | undefined {
  const inner = written.slice(2, -2);
  const words = inner.replace(/^[-~]|\s[-~]$|~$/g, "").trim();
  if (written[1] === "%") return TAG.test(words) ? { kind: "block" } : undefined;
  const variable = DIFY.exec(words)?.[1];
  if (variable) return { kind: "value", source: variable };
  if (BLOCK.test(words)) return { kind: "block" };

  const source = SOURCE.exec(words)?.[0];
  if (!source) return /\$(?:json\b|\()/.test(words) ? { kind: "value" } : undefined;
  const rest = words.slice(source.length);
  const isMarked = /^[$.@\d]|\[/.test(source);
  if (rest === "") return isMarked || /^[-~]/.test(inner) ? { kind: "value", source } : undefined;
  if (FILTER.test(rest) || METHOD.test(rest)) {
    return /\$(?:json\b|\()/.test(rest) ? { kind: "value" } : { kind: "value", source, isChanged: true };
  }
  return source[0] === "$" || OPERATOR.test(rest) ? { kind: "value" } : undefined;
}

/** The last named step of a source: `total` in `$json.order["total"]`. */
export function nameOfSource(source: string): string | undefined {
  const named = source.replace(/\.(?:first|last)\(\)/g, "");
  return named
    .match(new RegExp(NAME.replace("]*", " ]*"), "g"))
    ?.at(-1)
    ?.trim();
}
