// A remote A2A agent in the place of a model. Its reply is read, validated and checked like any other.
import { randomUUID } from "node:crypto";
import { type Message, type Part, SendMessageRequest, type Task, TaskState, taskStateToJSON } from "@a2a-js/sdk";
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { t } from "@vscode/l10n";
import type { Model, ModelReply, ModelRequest } from "../engine/model.ts";
import { LONGEST_DETAIL, RunError, rootCause } from "../engine/problem.ts";
import { chatMessage, transcript } from "../engine/prompt/chat.ts";
import { sleep } from "../engine/retry.ts";
import { quoteLongNumbers } from "../engine/tools/arguments.ts";
import { fetchWithin } from "./fetch-within.ts";

const TIMEOUT_MS = 300_000;
const POLL_MS = 1000;
const LONGEST_REPLY = 1_000_000;

/** A finished task takes no more messages, so `taskId` is kept only while the task waits for input. */
interface Thread {
  contextId?: string;
  taskId?: string;
}

export function remoteAgent(address: string): Model {
  return {
    async send(request, { signal: stop, onText }) {
      const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);
      try {
        const client = await clientFor(address, signal);
        const reply = toReply(await settled(client, await client.sendMessage(toParams(request), { signal }), signal));
        onText(reply.text);
        return reply;
      } catch (error) {
        // Never retried by itself: the agent may have acted on the message.
        const message = signal.aborted
          ? t("The agent at {0} did not finish in {1} min. Resume to ask it again.", address, TIMEOUT_MS / 60_000)
          : t(
              "The agent at {0} could not be reached or gave no usable reply ({1}). Check it, and resume.",
              address,
              rootCause(error).slice(0, LONGEST_DETAIL),
            );
        throw new RunError("agent", message);
      }
    },
  };
}

function clientFor(address: string, signal: AbortSignal): Promise<Client> {
  const within = fetchWithin(address);
  const options = {
    fetchImpl: (async (input, init) => withDigitsKept(await within(input, { ...init, signal }))) as typeof fetch,
    legacyCompat: { enabled: true },
  };
  const factory = new ClientFactory({
    transports: [new JsonRpcTransportFactory(options), new RestTransportFactory(options)],
    cardResolver: new DefaultAgentCardResolver(options),
  });
  return address.endsWith(".json")
    ? factory.createFromUrl(address, "")
    : factory.createFromUrl(address.replace(/\/?$/, "/"));
}

/** The SDK parses the body, which would round a long id in the agent's data. */
async function withDigitsKept(response: Response): Promise<Response> {
  return response.status === 200 ? new Response(quoteLongNumbers(await response.text()), response) : response;
}

function toParams(request: ModelRequest): SendMessageRequest {
  const last = request.messages.findLast((message) => message.from === "model");
  const thread = last?.native?.source === "a2a" ? (last.native.value as Thread) : {};
  // Only a task that waits for input is sure to remember what was said before.
  const text = thread.taskId ? chatMessage(request) : transcript(request);
  return SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text }], ...thread },
  });
}

async function settled(client: Client, first: Message | Task, signal: AbortSignal): Promise<Message | Task> {
  const atWork = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
  let result = first;
  while ("status" in result && result.status && atWork.includes(result.status.state)) {
    await sleep(POLL_MS, signal);
    result = await client.getTask({ tenant: "", id: result.id }, { signal });
  }
  return result;
}

function toReply(result: Message | Task): ModelReply {
  const native = (thread: Thread): ModelReply["native"] => ({ source: "a2a", value: thread });
  const { contextId } = result;
  if ("parts" in result) return { text: textOf(result.parts), stop: "end", native: native({ contextId }) };
  const said = textOf(result.status?.message?.parts ?? []);
  const state = result.status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
  if (state === TaskState.TASK_STATE_INPUT_REQUIRED)
    return { text: said, stop: "question", native: native({ contextId, taskId: result.id }) };
  if (state !== TaskState.TASK_STATE_COMPLETED) throw new Error(`${taskStateToJSON(state)} ${said}`.trim());
  return {
    text: textOf(result.artifacts.flatMap(({ parts }) => parts)) || said,
    stop: "end",
    native: native({ contextId }),
  };
}

function textOf(parts: Part[]): string {
  const texts = parts.flatMap(({ content }) => {
    if (content?.$case === "data")
      return [
        parts.length > 1 ? `\`\`\`json\n${JSON.stringify(content.value)}\n\`\`\`` : JSON.stringify(content.value),
      ];
    return content?.$case === "text" || content?.$case === "url" ? [content.value] : [];
  });
  const text = texts.join("\n");
  if (text.length > LONGEST_REPLY) throw new Error(t("its reply is longer than 1 MB"));
  return text;
}
