import type { TableAction } from "../../panel/table-messages.ts";
import { send } from "../host.ts";

export function act(action: TableAction): void {
  send({ type: "table", action });
}
