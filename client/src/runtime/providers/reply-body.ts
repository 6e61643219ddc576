// The body of a reply, as a stream of events or, from a server that ignores `stream`, as one piece of JSON.
// The SDKs' own readers take only a stream, hide how it ended, and round the numbers in a tool's arguments.
import { createParser } from "eventsource-parser";
import type { SendOptions } from "../engine/model.ts";
import { isObject, parseJson } from "../engine/reply/json.ts";
import { parseMarked, restoreNumbers } from "../engine/tools/arguments.ts";
import { ServiceFailure } from "./service-failure.ts";

/** How long a server has to close a stream that it has declared done. One that is closed leaves its connection for reuse. */
const CLOSING_MS = 250;
const ARGUMENTS_AS_OBJECT = /"(?:arguments|input)"\s*:\s*\{\s*"/;

/** `whole`: the body was one piece. `done`: the stream said that it was over. `closed`: it only stopped. */
export type Ending = "whole" | "done" | "closed";

export async function readBody<Piece>(
  response: Response,
  { onBytes }: SendOptions,
  onPiece: (piece: Piece) => void,
): Promise<Ending> {
  let hasEvents = false;
  let closing: NodeJS.Timeout | undefined;
  const reader = (response.body ?? new Blob([]).stream()).getReader();
  const cancel = (): void => void reader.cancel().catch(() => {});
  const parser = createParser({
    onEvent({ event, data }) {
      hasEvents = true;
      if (event === "error") throw new ServiceFailure(parseJson(data) ?? data);
      if (closing || !data.trim() || event === "ping") return;
      if (data.startsWith("[DONE]") || event === "message_stop") closing = setTimeout(cancel, CLOSING_MS);
      else onPiece(pieceIn(data) as Piece);
    },
    // Older builds of llama.cpp report a failure in a field that the format does not have.
    onError({ field, value = "" }) {
      if (field === "error") throw new ServiceFailure(parseJson(value) ?? value);
    },
  });

  const decoder = new TextDecoder();
  let whole = "";
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      onBytes?.();
      const text = decoder.decode(read.value, { stream: true });
      if (!hasEvents) whole += text;
      parser.feed(text);
    }
    // The last event may lack its blank line.
    parser.feed("\n\n");
  } catch (error) {
    cancel();
    if (!closing) throw error;
  } finally {
    clearTimeout(closing);
  }
  if (hasEvents || /^\s*(?::|$)/.test(whole)) return closing ? "done" : "closed";
  if (!/^\s*[[{]/.test(whole)) throw new ServiceFailure(whole, response);
  const piece = pieceIn(whole);
  if (!("choices" in piece || "content" in piece)) throw new ServiceFailure(piece, response);
  onPiece(piece as Piece);
  return "whole";
}

/** A tool's arguments as JSON text, which most services send as a string and some as an object. */
export function argumentsText(given: unknown): string {
  return typeof given === "string" ? given : given ? restoreNumbers(JSON.stringify(given)) : "";
}

export function cutShort(): Error {
  return new Error("the stream ended before the reply did");
}

function pieceIn(text: string): object {
  const [piece] = [ARGUMENTS_AS_OBJECT.test(text) ? parseMarked(text) : parseJson(text)].flat();
  if (!isObject(piece)) throw cutShort();
  if (piece.error || piece.object === "error" || isFlatError(piece)) throw new ServiceFailure(piece);
  return piece;
}

function isFlatError({ status, code }: { status?: unknown; code?: unknown }): boolean {
  return Number(status ?? code) >= 400;
}
