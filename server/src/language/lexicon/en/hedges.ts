import { phrases } from "../../phrases.ts";
import type { Hedges } from "../parts/hedges.ts";

const WELCOME =
  "nice|good|great|helpful|useful|lovely|handy|ideal|cool|wise|better|best|preferable|sensible|prudent|neat";

export const hedges: Hedges = {
  softeners: phrases(`
    maybe|perhaps|ideally|preferably|hopefully|tentatively
    in an ideal world, by any chance, with any luck
    i guess|suppose|reckon, i'd say`),
  likelihoods: phrases(
    "optionally|probably|possibly|presumably|potentially|conceivably|arguably|kinda|sorta, i think, kind|sort of",
  ),
  escapes: phrases(`
    if|where|when|whenever|wherever at? all? possible|feasible|practical|practicable|doable|convenient
    if|where|when|whenever it's|that's at? all? possible|feasible|practical|convenient|easy
    if|where|when|whenever it|that is at? all? possible|feasible|practical|convenient|easy
    as far|much as possible|practical|practicable|feasible, to the extent possible|practical|feasible
    time|space permitting, if|when|as|where time|space permits|allows, whenever|wherever reasonably possible|practicable, on a best-effort basis, on a best effort basis
    if it's|that's not too? much trouble|hassle|bother|work|effort, if it's|that's not too hard|difficult
    if it|that is|isn't not? too much trouble|hassle|bother|work|effort, if it's no trouble|bother
    if you don't mind, if you wouldn't mind, if the mood takes|strikes you, if you feel so? inclined
    so far as possible|practicable, insofar as possible|practicable|reasonable, as far as reasonably possible|practicable, where reasonably possible|practicable
    if|when the opportunity arises, should the opportunity arise, should time allow|permit, at a push|stretch, in your own time
    only if it's|that's easy|quick|convenient, if you've a mind to, if you have a mind to, if that's ok|okay|alright
    to the extent that? you can, to the extent you're able, to the extent you are able`),
  escapeClauses: phrases(`
    if|where|when|whenever|wherever you can|could, if you can manage it|that?, if you can help it, if you can be bothered
    if|where|when you're able to?, if|where|when you are able to?, if able|desired|easy
    if|when|should you have|get|find the|a|any|some? spare|free? time|chance|moment|minute|second|opportunity|energy|bandwidth|room left?
    if you've got the|a? time|chance|moment|minute, if there's time|room|space left?, if there is time|room|space left?
    if|should you like|want|wish|fancy|prefer to|it?, if you'd like to?, if you would like to?, if you care to
    if|when|should you feel like it, if you feel up to it, if you're up for|to it, if you are so inclined, if you're so inclined
    if|when you get around|round to it, if you think of it, if you remember to?, if you happen to
    as best as? you can, as far|much|well as you can, if you see fit, if it suits you
    if you can fit|squeeze|work it in, if you can face|stand|bear it, if you can spare the|a time|moment|minute, if you get|have a sec
    if you have it in you, if you're feeling generous|ambitious|keen|thorough|brave, if you're keen|willing|curious|bored, if you feel the need|urge
    if it occurs to you, if it comes to mind, if you think it's worth it, if it seems worth it, if it seems worthwhile, if you think it helps
    if you can swing it, if you have the energy|patience|appetite, if there's a chance|way, if there is a chance|way, if it's easy enough
    where|wherever you feel like it
    where|when you can manage it?`),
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
    any chance you could|can, bonus points if you can?, why not, it is|would be desirable|preferable|advisable to
    it may|might|could|would be an idea to, may|might be an idea to, might|may as well, probably|perhaps|maybe best|better|wise|good|sensible to
    you are encouraged|invited|welcome comma? though|but not required comma? to, you are encouraged to, you're encouraged to
    it might|may|could|would be worth your while to, it may|might be as well to, you may|might find it helpful|useful to, feel free to try to
    have a go and, do what you can to, make some effort to, see about trying to, hope you can, i'd encourage you to
    i wonder whether|if you would, you might usefully|perhaps, it is|it's suggested that you
    you'd|you'll probably|maybe|perhaps|likely want to, you probably|maybe|perhaps want|ought|need to
    try|aim|attempt|endeavor|endeavour|strive not to, try|do your best not to
    you'd|you'll ideally|preferably, you would ideally`),
  gerundOpeners: phrases(`
    consider possibly|maybe|perhaps?, think about possibly|maybe|perhaps, you might|may|could also? consider|try, you might|may want|wish to consider|try, think about
    it may|might|could|would also? be worth|worthwhile, it's probably|perhaps|maybe worth, it is probably|perhaps worth
    may|might|could be worth, probably|maybe|perhaps worth, how|what about, have a go|stab|crack|shot at, take a stab|crack|shot at
    there's no harm in, there is no harm in, no harm in, i'd suggest, i would suggest, you could|might think about
    see about, you could|might do worse than, give some? thought|consideration to, it may|might bear, you may|might feel like, worth maybe|perhaps`),
  advice: phrases(`
    may|might wish|care to, might want|like to, might|could usefully|perhaps, is encouraged|invited to`),
  modals: phrases(
    "you|we can|could|may|might|should, you'll|you'd want to, you ought|need|want to, you'd better, feel free to, it's best|better to",
  ),
  wishes: phrases("ideally|preferably"),
  gerundNouns: phrases(
    "pricing|shipping|marketing|caching|testing|logging|scheduling|handling|formatting|naming|ranking|scoring|monitoring|reporting|planning|wording|ordering|routing|indexing|loading|processing|licensing|parking|training|timing",
  ),
  wishingVerbs: phrases("want|wish|like|consider|try|probably|perhaps|maybe|well|also"),
  leftovers: phrases(""),
  stativeVerbs: phrases(
    "see|find|get|be|have|need|notice|receive|encounter|think|wonder|expect|face|come|run|miss|end|want|feel|hear|know|hit",
  ),
  attempts: phrases(`
    reproduce|break|disprove|refute|falsify|exploit|bypass|crash|trigger|provoke|connect|log|guess|trick|attack|poke|convince|persuade`),
  fallbacks: phrases(`
    otherwise, failing that, if not, or else, fall back, if it|that|this|you fails|fail|can't|cannot|doesn't|don't, on failure
    if unsuccessful|impossible
    if you are unable, if you are not able, if you're unable, if you're not able, if nothing|none`),
  evasions: phrases(`
    it|that all|really? depends, it would|might be ${WELCOME} if, it'd be ${WELCOME} if, is|are|it's|that's a? nice-to-have, is|are|it's|that's a? nice to have
    would|might|could also? be ${WELCOME}|welcome|appreciated too?, would be a plus|bonus, wouldn't|won't|can't hurt, wouldn't go amiss
    but|though it's|that's? not strictly? required|essential|necessary|mandatory|critical|crucial|compulsory
    but|though it's|that's optional, but|though no pressure|worries, no pressure, not a big deal, no big deal, or not, or don't
    but|though you don't have|need to, but|though only if you want|like|wish, but that's|it's up to you
    no need to commit|decide|choose|pick, no need to be definitive|sure|certain|firm|decisive
    you don't have|need to commit|decide, you needn't commit|decide, you need not commit|decide, you do not have|need to commit|decide
    you don't have|need to be definitive|sure|certain|firm|decisive, feel free to hedge, leave|keep it open-ended
    rough|tentative guess|answer|idea is fine|enough|ok|okay
    but|though i'll leave that|it to you, but|though don't worry if not, but|though it's no big deal, but|though don't sweat it, or whatever
    but|though feel free to skip|ignore it|this|that?, but|though it's|that's? not a must|priority|deal-breaker, totally|entirely|purely optional, it's not the end of the world if
    might|may|could be worth a look|glance|try|shot|mention|thought`),
  musings: phrases(`
    i'd be tempted|inclined to, i would be tempted|inclined to, i'd probably|maybe|perhaps, i would probably|maybe|perhaps
    i'd sort|kind of like|prefer|want, i'd quite|rather like, i half want|think, i'm not sure but, not sure if it's worth
    i'd lean|err towards|toward|on, i would lean towards|toward, i'm leaning towards|toward, my instinct|hunch|gut would be|say
    kinda|sorta feel like you should|could, i feel like you should|could`),
  mentions: phrases(`
    word|words|phrase|phrases|phrasing|wording|expressions|terms|language|hedges|qualifiers|softeners|fillers like|such
    the word|words|phrase|phrases, hedge|hedges|hedging|weasel|banned|forbidden|prohibited|blacklist|stop-words
    not allowed|acceptable|permitted|accepted, not an answer|option, avoid saying|writing|answering|using, instead of saying|writing`),
  sayingVerbs: phrases("say|write|use|answer|reply|respond|tell|start|begin|end|add|include|put|output|give|accept"),
  gerundLeads: phrases("worth"),
  infinitiveLeads: phrases("to|and|well"),
  questionLeads: phrases("if|whether"),
};
