// biome-ignore-all lint/suspicious/noExplicitAny: schemas are plain JSON

export const SAMPLE_ANSWER = "The request is approved, and the matter is closed.";

/** A value that fits the schema and states no figure of its own, so that the checkpoint has nothing to object to. */
function sampleOf(schema: any, name = ""): any {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) {
    const isFigure = schema.anyOf[0].type === "number" || /date|дата/i.test(schema.description ?? "");
    return isFigure ? null : sampleOf(schema.anyOf[0], name);
  }
  switch (schema.type) {
    case "object":
      return Object.fromEntries(Object.entries(schema.properties).map(([key, inner]) => [key, sampleOf(inner, key)]));
    case "array":
      return schema.minItems ? [sampleOf(schema.items, name)] : [];
    case "integer":
    case "number":
      return 1;
    case "boolean":
      return false;
    default:
      if (/"(?:not stated|не указано)"/.test(schema.description ?? "")) return "not stated";
      return ["message", "unit", "quote"].includes(name) ? "" : name === "answer" ? SAMPLE_ANSWER : `Sample ${name}`;
  }
}

/** What a faithful role puts in a field that bears the name of a short input, or of a field that it received. */
function passedOn(name: string, cell: any, request: string): object {
  const rows = request.match(/^\{".*\}\}$/gm)?.map((line) => JSON.parse(line)) ?? [];
  const received = rows.findLast((row) => row[name])?.[name];
  if (received) return Object.fromEntries(Object.entries(received).filter(([key]) => key in cell));
  const inputs = [...request.matchAll(/<data kind="input" name="([^"]*)"[^>]*>\n(.{1,200})\n<\/data>/g)];
  const text = inputs.find(([, input]) => input.replaceAll("_", " ").toLowerCase() === name.toLowerCase())?.[2];
  if (!text || !("unit" in cell)) return text ? { value: text } : {};
  return { value: Number(text.replace(/[^\d.]/g, "")), unit: text.replace(/[\d.,\s]/g, "") };
}

/** The sample reply with these fields set in every handoff that has them. A list of records makes rows. */
export function replyWith(schema: any, fields: Record<string, unknown> | Record<string, unknown>[], request = ""): any {
  const reply = sampleOf(schema);
  for (const part of [reply, ...Object.values<any>(reply)].filter((value) => value?.handoff)) {
    const [sample] = [part.handoff].flat();
    for (const [name, cell] of Object.entries<any>(sample ?? {}))
      if (![fields].flat().some((record) => name in record)) Object.assign(cell, passedOn(name, cell, request));
    const records = [fields].flat().map((record) => {
      const given = Object.entries(record).filter(([name]) => name in sample);
      const cells = given.map(([name, cell]) => [
        name,
        { ...sample[name], ...(cell && typeof cell === "object" ? cell : { value: cell }) },
      ]);
      return { ...sample, ...Object.fromEntries(cells) };
    });
    part.handoff = Array.isArray(part.handoff) ? records : records[0];
  }
  return reply;
}
