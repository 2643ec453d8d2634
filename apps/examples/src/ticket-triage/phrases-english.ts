import type { Phrases } from "./rules.ts";

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`);

const REFUND = "(?:refund(?:ed)?|reimburse(?:d|ment)?|money back|money returned|pay me back)";
const REFUNDS = `(?:${REFUND}|refunds|refunding)`;
/** What can stand between a verb and its refund: "like to be given a full refund". */
const FILLER =
  "(?:(?:to|be|get|have|receive|request|ask|for|you|give|given|send|issue|process|me|us|a|an|the|my|our|this|that|it|" +
  "order|item|purchase|any|all|full|fully|complete|immediate|please|just|return|cancel|and|help|getting) ){0,8}";
const SOFTENER = "(?:(?:am|are|do|would|really|just|now|still|simply|also|hereby|please|kindly|pls) ){0,3}";
const WANT = "(?:want|wanna|need|like|demand(?:ing)?|request(?:ing)?|expect|asking|wish|insist on)";
const CLAUSE_START = "(?<=^|[,:-] ?|\\b(?:please|pls|kindly|just|so|and) )";
const CLAUSE_END = "(?= ?(?:$|[.,!?;]))";
const NEGATION = "(?:not|isnt|arent|wasnt|doesnt|dont|didnt|wont|wouldnt|stop(?:s|ped)?|never|no longer)";
const DEFINITE = "(?:me|us|my|our|this|that|it|the|order|o-\\d+)";

export const english: Phrases = {
  request: anyOf(
    `(?:i|we|id|wed|im) ${SOFTENER}${WANT} ${FILLER}${REFUND}`,
    `${CLAUSE_START}(?:want|need|would like|requesting|give|send|issue|process|cancel) ${FILLER}${REFUND}`,
    `${CLAUSE_START}(?:refund|reimburse) (?:${DEFINITE}|please|pls|now|asap)`,
    `${CLAUSE_START}(?:(?:return|give back|send back) (?:my|our) money|pay me back)`,
    `(?<=^|please )(?:refund|money back)(?= ?(?:$|[.!]|, please))`,
    `(?:can|could|would|will) you ${FILLER}${REFUND}(?: ${DEFINITE}| (?:for|on) ${DEFINITE}| please|${CLAUSE_END})`,
    `(?:(?:can|could|may) (?:i|we)|is it possible) ${FILLER}${REFUND}(?: (?:for|on) ${DEFINITE}| please|${CLAUSE_END})`,
  ),
  notRequest: anyOf(
    `(?:no|not|dont|doesnt|didnt|never|without|no longer|rather than|instead of) (?:even |really )?` +
      `(?:${WANT} |looking |after |interested in )?${FILLER}${REFUNDS}`,
    `${REFUNDS} (?:is |was )?(?:not|isnt|wont|no longer|unnecessary)`,
    `(?:cancel|stop|withdraw) (?:(?:my|the|that|this|a) )?refund`,
    "never ?mind|just kidding|forget (?:it|that)|scratch that|ignore (?:that|this)|(?:ill|i will|decided to) keep",
    `${REFUNDS} (?:polic(?:y|ies)|status|update|rules?|terms|window|period|process|guarantee|form|options?|eligibility|` +
      "receipt|confirmation|reference|number|timeline|estimate|info(?:rmation)?|details|history|explained|cancell?ed)",
    "(?<!(?:want|need|process|issue|give me) )(?:my|our|the|that) refund(?! for order)",
    `(?:already|was|were|been|got) ${REFUND}`,
    `(?:requested|asked for|applied for|promised|waiting (?:for|on)|received|issued) ${FILLER}${REFUND}`,
    `(?:how|when|where|what|whats|wheres|why|which|do you|am i|are there|is there)\\b[^.!?,\\n]{0,60}\\b${REFUNDS}`,
  ),
  hedge: anyOf(
    "(?<!wondering )if(?! (?:at all )?possible| you can| you could)|unless|otherwise|or(?! more)|whether|in case|until",
    "suppos(?:e|ing)|hypothetically|in the event|maybe|might|perhaps|later|someday|(?:when|once|before|should|do) (?:i|we)",
    "not sure|(?:dont|not|never|didnt) (?:think|say|saying|said|mean|that|like)(?: that)? (?:i|we)",
    `(?:after|within) \\w+ (?:days?|weeks?|months?|years?)(?=[^.!]{0,60}\\?)`,
    '(?:said|says|wrote|told \\w+|button|link|page)[,:]? ["“]?(?:i want|refund|please)',
  ),
  refundWord: anyOf(REFUNDS),
  fault: anyOf(
    "crash(?:es|ed|ing)?|freez(?:es|ing)(?! (?:my|the|a))|froze|hangs|bugs?|buggy|glitch(?:es|y)?|(?<!in |made an )errors?|broken|malfunction\\w*",
    `${NEGATION} (?:(?:my|the|this|your) (?:\\w+ ){1,3})?(?:seem |to |be |even ){0,3}` +
      "(?:work(?:ed)?|load|open|start|launch|sync|respond|connect|install|turn on|go(?:ing)? through)(?:s|ing)?",
    "(?:get|make) (?:\\w+ ){1,4}work",
    "(?:cant|cannot|can not|couldnt|unable to|trouble|problems?|wont let me) " +
      "(?:log(?:ging)? ?(?:in|on|into)|sign(?:ing)? ?(?:in|into)|access|connect|install|open the app|upload|download|sync|use|pay|activate)",
    "pass(?:word|code)|locked out",
    "fail(?:s|ed|ing|ure)?|(?:card|payment)s? (?:\\w+ ){0,3}(?:declined|rejected|denied|not accepted)",
    "(?:blank|black|white) (?:screen|page)|tim(?:es|ed|ing) out|(?:app|site|website|page) is (?:\\w+ )?(?:slow|down|stuck)",
    `(?:${NEGATION}|havent|no) (?:\\w+ ){0,3}(?:verification|login|sms) code|code ${NEGATION}`,
  ),
};
