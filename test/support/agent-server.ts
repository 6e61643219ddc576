// A remote agent on the official A2A server, on loopback.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { AgentCard, Task, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { onTestFinished } from "vitest";

/** `raw` is sent in place of a JSON-RPC reply. When it is null, nothing ever is. */
export type AgentStep =
  { ask: string } | { data: unknown } | { text: string } | { fail: string } | { raw: string | null };

const STATES = { ask: "TASK_STATE_INPUT_REQUIRED", fail: "TASK_STATE_FAILED" };

/** `endpoint` is the address that the card gives for messages, when it is not the agent's own. */
export async function agentServer(steps: AgentStep[], endpoint?: string) {
  const heard: { taskId: string; text: string }[] = [];
  const paths: string[] = [];
  const app = express();
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);

  const card = AgentCard.fromJSON({
    name: "Booking desk",
    version: "1",
    capabilities: {},
    supportedInterfaces: [{ url: endpoint ?? `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    async execute({ taskId, contextId, task, userMessage }, bus) {
      heard.push({ taskId, text: userMessage.parts.map(({ content }) => content.value).join() });
      const [[kind, value]] = Object.entries(steps.shift());
      const parts = [kind === "data" ? { data: value } : { text: value }];
      const message = { messageId: randomUUID(), role: "ROLE_AGENT", parts };
      const status = { state: STATES[kind] ?? "TASK_STATE_COMPLETED", ...(kind !== "data" && { message }) };
      const artifacts = kind === "data" ? [{ artifactId: "result", parts }] : [];
      const working = { id: taskId, contextId, status: { state: "TASK_STATE_WORKING" }, artifacts };
      bus.publish(AgentEvent.task({ ...Task.fromJSON(working), history: task?.history ?? [] }));
      bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status })));
      bus.finished();
    },
    async cancelTask() {},
  });
  app.use((request, response, next) => {
    paths.push(request.path);
    if (request.method !== "POST" || !("raw" in steps[0])) return next();
    const { raw } = steps.shift();
    if (raw !== null) response.type("json").send(raw);
  });
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use("/rpc", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
  return {
    url,
    heard,
    paths,
    close,
    reopen: () => once(server.listen(Number(new URL(url).port), "127.0.0.1"), "listening"),
  };
}
