import type { Message, ModelRequest } from "../model.ts";
import { dataBlock } from "./data.ts";
import { paragraphs } from "./words.ts";

/** A request as one message. A chat remembers the conversation, so a follow-up goes alone. */
export function chatMessage(request: ModelRequest): string {
  const latest = request.messages.at(-1);
  return latest && request.messages.length > 1 ? messageText(latest) : transcript(request);
}

/** The whole conversation as one message, for a reader that remembers nothing. */
export function transcript({ system, messages }: ModelRequest): string {
  const texts = messages.map((message) =>
    message.from === "model" ? dataBlock("reply", message.text, { kind: "draft" }) : messageText(message),
  );
  return paragraphs(...system, ...texts);
}

export function messageText(message: Message): string {
  return message.from === "tools" ? paragraphs(...message.results.map((result) => result.text)) : message.text;
}
