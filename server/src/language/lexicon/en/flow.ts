import { phrases } from "../../phrases.ts";
import type { Flow } from "../parts/flow.ts";

export const flow: Flow = {
  sources: phrases(
    "from the?, passed|given|provided|supplied|produced|sent|calculated by the?, output|result|results|handoff of the?",
  ),
  receivingVerbs: phrases(
    "receive|receives|get|gets|take|use|using|read|start|starting|based|given|apply|check|compare",
  ),
  fieldNouns: phrases("field|column"),
  predecessors: phrases("previous|last|earlier|first role|step|agent|stage"),
  settledValues: phrases(
    "budget|deadline|cap|limit|ceiling|threshold|headcount|salary|rent|deposit|margin|price|rate|fee|total|discount|quota|target|capacity",
  ),
  variations: phrases(
    "new|old|revised|updated|reduced|raised|increased|previous|former|original|last|next|remaining|left|now|if|was|instead|another|other|each|per|example|say",
  ),
  valueLeads: phrases("equals|stands|set|fixed|capped|remains|comes|exactly|remember|keep|stay|respect|use"),
  months: phrases(`
    january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec`),
  currencies: [
    [phrases("usd|dollars"), "$"],
    [phrases("eur|euros"), "€"],
    [phrases("gbp|pounds"), "£"],
    [phrases("rub|roubles|rubles"), "₽"],
  ],
  multipliers: [
    [phrases("k|thousand|grand"), 1e3],
    [phrases("m|mn|million"), 1e6],
    [phrases("bn|billion"), 1e9],
  ],
  consequentialVerbs: phrases(`
    pay|send|delete|sign|prescribe|transfer|wire|refund|charge|buy|purchase|publish|deploy|erase|wipe|email|cancel|book|submit
    issue the|a refund|payment|prescription, place the|an order, make the|a payment|transfer, drop the table|database, remove the? file~|record~|account~|user~`),
  rateLinks: phrases("a|an|per"),
};
