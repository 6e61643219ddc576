// The words by which a model's reply is read. A reply may be in either language, whatever the prompt's was.
import { phrases } from "../../phrases.ts";

export const NOT_STATED = phrases(`
  not stated|specified|given|provided|mentioned, n / a, null
  не указан*, не назван*, не сообщается, нет данных|сведений|информации`);

/** What makes a heading a role's by its number alone. "Step 2" may as well be a step of some role's working. */
export const ROLE_WORDS = phrases("role, agent, роль, агент");

/** How the line begins that sets a role's handoff apart from its working. */
export const HANDOFF_LEAD_INS = phrases(`
  handoff, hand-off, handover, handing|passing|pass|passed over|off|on|to, output|result|results for|to
  передаю, передача, передаем, результат|итог|данные для`);

/** The heading of the answer in a reply that plays every role and names none. */
export const ANSWER_HEADINGS = phrases(`
  final answer|decision|reply|result, финальн*|итогов*|окончательн* ответ|решение|результат`);

/** Stand-ins for a number in a field's name: `Profit at X% off`. */
export const NUMBER_STAND_INS = phrases("x, n, y, xx, х");

/** Words that make a date without a digit. */
export const DATE_WORDS = phrases(`
  today, tonight, tomorrow, yesterday, now, immediately, day~, week~, weekend, month~, quarter, year~
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, spring, summer, autumn, fall, winter
  january, february, march, april, may, june, july, august, september, october, november, december
  сегодня, завтра, послезавтра, вчера, позавчера, сейчас, немедленно, день, дн~, недел~, выходн~, месяц~, квартал~, год~
  понедельник~, вторник~, сред~, четверг~, пятниц~, суббот~, воскресен~, весн~, лет~, осен~, зим~
  январ~, феврал~, март~, апрел~, ма~, июн~, июл~, август~, сентябр~, октябр~, ноябр~, декабр~`);

export const YES_OR_NO = phrases("true, false, yes, no, да, нет");

/** Words that a chat adds to a field's name, or swaps, without changing what it names. */
export const SMALL_WORDS = phrases("a, an, the, of, at, with, for, с, со, при, для, по");
