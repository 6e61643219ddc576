import { phrases } from "../../text/phrases.ts";
import type { Hedges } from "../lexicon.ts";

const WELCOME =
  "nice|good|great|helpful|useful|lovely|handy|ideal|cool|wise|better|best|preferable|sensible|prudent|neat";

export const hedges: Hedges = {
  softeners: phrases(`
    maybe|perhaps|ideally|preferably|hopefully|optionally|tentatively
    in an ideal world, by any chance, with any luck
    i guess|suppose|reckon, i'd say`),
  likelihoods: phrases(
    "probably|possibly|presumably|potentially|conceivably|arguably|kinda|sorta, i think, kind|sort of",
  ),
  escapes: phrases(`
    if|where|when|whenever|wherever at? all? possible|feasible|practical|practicable|doable|convenient
    if|where|when|whenever it's|that's at? all? possible|feasible|practical|convenient|easy
    if|where|when|whenever it|that is at? all? possible|feasible|practical|convenient|easy
    as far|much as possible|practical|practicable|feasible, to the extent possible|practical|feasible
    time|space permitting, if|when|as|where time|space permits|allows, on a best-effort basis, on a best effort basis
    if it's|that's not too? much trouble|hassle|bother|work|effort, if it's|that's not too hard|difficult
    if it|that is|isn't not? too much trouble|hassle|bother|work|effort, if it's no trouble|bother
    if you don't mind, if you wouldn't mind, if the mood takes|strikes you, if you feel so? inclined`),
  escapeClauses: phrases(`
    if|where|when|whenever|wherever you can|could, if you can manage it|that?, if you can help it, if you can be bothered
    if|where|when you're able to?, if|where|when you are able to?, if able|desired|easy
    if|when|should you have|get|find the|a|any|some? spare|free? time|chance|moment|minute|second|opportunity|energy|bandwidth|room left?
    if you've got the|a? time|chance|moment|minute, if there's time|room|space left?, if there is time|room|space left?
    if|should you like|want|wish|fancy|prefer to|it?, if you'd like to?, if you would like to?, if you care to
    if|when|should you feel like it, if you feel up to it, if you're up for|to it, if you are so inclined, if you're so inclined
    if|when you get around|round to it, if you think of it, if you remember to?, if you happen to
    as best as? you can, as far|much|well as you can, if you see fit, if it suits you`),
  openers: phrases(`
    try|attempt|endeavor|endeavour|strive|aim to, try and, try|do your best|utmost to|and, make an effort|attempt to
    see if|whether you can|could, you might|may also? want|wish|like|care|choose to, might|may want to, you might|could
    you could|might|can|may always? try to, you might as well, you may as well, it'd be ${WELCOME} to
    it would|might|could|may also? be really? ${WELCOME} to, it would|might|could|may be a ${WELCOME} idea|plan to
    it would|might also? be really? ${WELCOME} if you could|can|would?, it'd be ${WELCOME} if you could|can|would?
    would|might be ${WELCOME} to, would|might be ${WELCOME} if you could|can|would?
    it would|might|could|may help|pay to, it would|might help if you could|can?, it might|may|could|would make sense to
    it wouldn't|can't|won't|doesn't|couldn't hurt to, it would not hurt to, wouldn't|can't hurt to
    i'd|we'd appreciate|love|like|prefer it if you could|can|would?, i|we would appreciate|love|prefer it if you could|would?
    i wonder if|whether you could|can|might, i was wondering|hoping if|whether? you could, i hope you can|could
    any chance you could|can, bonus points if you can?, why not, it is|would be desirable|preferable|advisable to`),
  gerundOpeners: phrases(`
    consider, you might|may|could also? consider|try, you might|may want|wish to consider|try, think about
    it may|might|could|would also? be worth|worthwhile, it's probably|perhaps|maybe worth, it is probably|perhaps worth
    may|might|could be worth, probably|maybe|perhaps worth, how|what about, have a go|stab|crack|shot at, take a stab|crack|shot at
    there's no harm in, there is no harm in, no harm in, i'd suggest, i would suggest, you could|might think about`),
  modals: phrases(
    "you|we can|could|may|might|should, you'll|you'd want to, you ought|need|want to, you'd better, feel free to, it's best|better to",
  ),
  wishes: phrases("ideally|preferably|optionally"),
  gerundNouns: phrases(
    "pricing|shipping|marketing|caching|testing|logging|scheduling|handling|formatting|naming|ranking|scoring|monitoring|reporting|planning|wording|ordering|routing|indexing|loading|processing|licensing|parking|training|timing",
  ),
  stativeVerbs: phrases(
    "see|find|get|be|have|need|notice|receive|encounter|think|wonder|expect|face|come|run|miss|end|want|feel|hear|know|hit",
  ),
  attempts: phrases(`
    reproduce|break|disprove|refute|falsify|exploit|bypass|crash|trigger|provoke|connect|log|guess|trick|attack|poke|convince|persuade`),
  fallbacks: phrases(`
    otherwise, failing that, if not, or else, fall back, if it|that|this|you fails|fail|can't|cannot|doesn't|don't, on failure
    if unsuccessful|impossible`),
  evasions: phrases(`
    it|that all|really? depends, it would|might be ${WELCOME} if, it'd be ${WELCOME} if, is|are|it's|that's a? nice-to-have, is|are|it's|that's a? nice to have
    would|might|could also? be ${WELCOME}|welcome|appreciated too?, would be a plus|bonus, wouldn't|won't|can't hurt, wouldn't go amiss
    but|though it's|that's? not strictly? required|essential|necessary|mandatory|critical|crucial|compulsory
    but|though it's|that's optional, but|though no pressure|worries, no pressure, not a big deal, no big deal, or not, or don't
    but|though you don't have|need to, but|though only if you want|like|wish, but that's|it's up to you
    no need to commit|decide|choose|pick, no need to be definitive|sure|certain|firm|decisive
    you don't|needn't have|need? to? commit|decide, you do not have|need to commit|decide
    you don't have|need to be definitive|sure|certain|firm|decisive, feel free to hedge, leave|keep it open-ended
    rough|tentative guess|answer|idea is fine|enough|ok|okay`),
  mentions: phrases(`
    word|words|phrase|phrases|phrasing|wording|expressions|terms|language|hedges|qualifiers|softeners|fillers like|such
    the word|words|phrase|phrases, hedge|hedges|hedging|weasel|banned|forbidden|prohibited|blacklist|stop-words
    not allowed|acceptable|permitted|accepted, not an answer|option, avoid saying|writing|answering|using, instead of saying|writing`),
  sayingVerbs: phrases("say|write|use|answer|reply|respond|tell|start|begin|end|add|include|put|output|give|accept"),
};
