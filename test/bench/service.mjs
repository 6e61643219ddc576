// An OpenAI-compatible service on loopback that answers every request in 50 ms, or in as many as its argument says.
// It prints its port once it listens.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const message = { role: "assistant", content: "This is a request for a refund, and it is now closed." };
const usage = { prompt_tokens: 200, completion_tokens: 14, total_tokens: 214 };

const server = createServer(async (request, response) => {
  const [{ stream }] = await Promise.all([json(request), sleep(Number(process.argv[2] ?? 50))]);
  const choices = [{ index: 0, [stream ? "delta" : "message"]: message, finish_reason: "stop" }];
  const body = JSON.stringify({ id: "1", model: "m", choices, usage });
  response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
  response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
