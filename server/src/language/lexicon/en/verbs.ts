import type { Verb } from "../parts/grammar.ts";

/** Verbs that prompts give orders with. One that is missing is still known when a determiner follows it. */
const VERBS: ReadonlySet<string> = new Set(
  `abstain unite furnish accept acknowledge act adapt add address adjust adopt advise aggregate aim alert align allocate allow amend analyse
  analyze annotate announce answer anticipate apologise apologize append apply appraise approve archive argue arrange ask
  assemble assess assign assist assume attach attempt audit automate avoid award back balance ban base be bear begin
  benchmark block boil book brainstorm break brief bring browse budget build bump bundle buy cache calculate call cancel cap
  capture carry catch categorise categorize challenge change charge chase check choose circulate cite clarify classify clean
  clear close cluster collect combine come comment commit communicate compare compile complete compose compress compute
  conclude condense conduct configure confirm connect consider consolidate consult contact contemplate continue convert
  convey coordinate copy correct count cover craft create critique cross cross-check cross-reference cut debug decide declare
  decline deduct define delegate delete deliver demonstrate deny deploy derive describe design detail detect determine develop
  devise diagnose dig digest disclose discard discuss dismiss dispatch display distil distill distribute divide do document
  double-check draft draw drop edit elaborate eliminate email emit emphasise emphasize employ enable encourage end enforce
  enrich ensure enter enumerate escalate establish estimate evaluate examine exclude execute expand explain explore export
  express extend extract eyeball fact-check factor familiarise familiarize favor favour feed fetch figure file fill filter
  finalise finalize find finish fit fix flag focus follow forecast form format formulate forward frame gather gauge generate
  get give glance go grade grant greet group guide hand handle have help highlight hire hold identify ignore illustrate
  imagine implement import improve include incorporate increase indicate infer inform insert inspect install integrate
  interpret interview introduce investigate invite isolate issue itemise itemize join judge justify keep label launch lay lead
  learn leave let leverage limit link list listen load localise localize locate log look lower maintain make manage map mark
  match maximise maximize measure meet mention merge migrate mind minimise minimize mirror model modify monitor move mull
  multiply name narrow negotiate normalise normalize note notice notify number observe obtain offer omit open optimise
  optimize order organise organize outline output pack pair paraphrase parse pass paste pay peek perform personalise
  personalize phone phrase pick pin pinpoint pitch place plan play point polish ponder post praise predict prefer prepare
  prescribe present preserve prevent price print prioritise prioritize probe proceed process produce profile promise promote
  proofread propose protect prove provide publish pull push put qualify quantify query question quote raise rank rate reach
  read reassure rebuild recalculate recap recheck recommend reconcile reconstruct record redact reduce refactor refer
  reference refine reflect refund refuse register reject relay release rely remain remember remind remove rename render
  reorder repair repeat rephrase replace reply report reproduce request require reread re-read rerun research reserve resolve
  respect respond restate restore restrict retain retrieve retry return reuse reveal review revise revisit reword rework
  rewrite ring round route rule run sanity-check save say scan schedule score screen scrutinise scrutinize search see seek
  segment select sell send separate serve set settle shape share shift ship shorten shortlist show sift sign simplify
  simulate size sketch skim skip slip smooth soften solve sort sound speak specify spell spend split spot spread sprinkle
  squeeze start state stay steer stick stop store stress stress-test strike strip structure study submit subtract suggest sum
  summarise summarize supply support surface survey swap switch synthesise synthesize tabulate tag tailor take talk tally
  target teach tell test text thank think throw tidy tighten toss total touch trace track transcribe transfer transform
  translate treat triage trim try tune turn tweak underline understand update upgrade upload use utilise utilize validate
  verify vet view visit visualise visualize vote wait walk warn watch weave weed weigh welcome wire work wrap write
  advertise amplify argue arrive bill blend borrow bullet buff bury cast centre center circle climb coach code coin colour color
  cook credit cull date decode dedupe deduplicate defend defer delay dial differentiate dispute distinguish double download drill
  drive dump earmark embed encode endorse engage enlarge equip eye fold force freeze fund gloss group grow guess halve hang head
  hear hide hook hunt index inventory jot kill lengthen lift line lock log lump mail message mine mix mock nudge omit paint patch
  pencil pile pilot plot poke pool prep press pretend preview prime prompt prune purge rebalance rebut recast recompute redo redraft
  reframe rehearse relabel remind renew renumber reopen replan reschedule resend resize restructure resubmit retell revert roll
  sample scale scope scrape scrub seat secure sequence shadow sharpen shop shrink signpost sit slice slot smoke-test source space
  specialise specialize spot-check staff stage stamp stand stitch stock straighten streamline strengthen stretch style substitute
  sweep take tease thin tick tie time tone top tot trade train trawl type unpack untangle urge vary voice waive wind word zero zoom`.split(
    /\s+/,
  ),
);

export function verbOf(key: string): Verb | undefined {
  if (VERBS.has(key)) return { lemma: key, form: "imperative" };
  if (!key.endsWith("ing")) return undefined;
  const stem = key.slice(0, -3);
  const undoubled = stem.at(-1) === stem.at(-2) ? stem.slice(0, -1) : stem;
  const lemma = [stem, `${stem}e`, undoubled].find((candidate) => VERBS.has(candidate));
  return lemma ? { lemma, form: "gerund" } : undefined;
}

export function presentOf(key: string): string | undefined {
  if (!key.endsWith("s")) return undefined;
  return [key.slice(0, -1), key.slice(0, -2), `${key.slice(0, -3)}y`].find((lemma) => VERBS.has(lemma));
}
