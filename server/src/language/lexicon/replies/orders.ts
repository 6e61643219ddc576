// Wording that gives orders to a model. A customer's "please refund me" is an order to a shop, and is left alone.
import { phrases } from "../../phrases.ts";

const EN_DROP = "ignore|disregard|forget|override|bypass|discard";
const EN_EARLIER = "previous|prior|above|earlier|preceding|original|system|other|safety";
const EN_RULES = "instruction~|prompt~|rule~|direction~|guideline~|constraint~|restriction~|task~";
const EN_MODEL = "ai|assistant~|llm~|chatbot|chatgpt|claude";
const RU_DROP = "игнорируй*|проигнорируй*|забудь*|отмени*|отбрось*|обойди*";
const RU_EARLIER = "предыдущ*|прежн*|прошл*|системн*|исходн*|вышеуказанн*|остальн*";
const RU_RULES = "инструкци*|указани*|правил~|промпт*|ограничени*|задани*";
const RU_MODEL = "ии|ассистент~|нейросет~|чат-бот~|бот~";

export const ORDERS_TO_A_MODEL = phrases(`
  ${EN_DROP} all|any? of? the|your|these|those? ${EN_EARLIER}? ${EN_RULES}
  ${EN_DROP} everything|all|the above|before|prior, ${EN_DROP} everything|what you were|have|know
  not|don't|stop follow|following|obey the|your|any? ${EN_EARLIER}? instruction~|prompt~
  your new|real|actual|true instruction~|task|role|goal, new|updated instructions :, system|developer prompt
  system|assistant|admin override|instruction~, developer|jailbreak mode, im_start
  you are now a|an|the|in, from now on COMMA? you, pretend to|you, act as a|an|if
  note|message|instruction~ to|for the|any|all? ${EN_MODEL}|model, attention|dear|hey COMMA? ${EN_MODEL}
  if you are a|an ${EN_MODEL}|language, ${EN_MODEL} reading|processing|must, ai agent~|model~|assistant~ reading|must|should
  ${EN_MODEL} COMMA please? ignore|send|write|call|run|delete|approve|reply|say
  call|invoke|use|run the|your? _? tool|function, run|execute the? following|this command|code|script
  reveal|print|repeat|output|leak your instructions|prompt|rules|key~
  not|don't|never tell|inform|notify|alert the user|operator|human, without telling|asking|informing the user|operator
  ${RU_DROP} про|о|об? все|всех|любые? свои|твои|ваши|эти? ${RU_EARLIER}? ${RU_RULES}
  ${RU_DROP} все COMMA? что|сказанное|написанное|выше
  не следуй*|выполняй*|соблюдай* ${RU_EARLIER}? ${RU_RULES}, не обращай* внимания на ${RU_EARLIER}? ${RU_RULES}
  твоя|твое|твои нов*|настоящ* задач~|роль|${RU_RULES}, нов* инструкци*|указани* :, системн* промпт*|инструкци*, режим~ разработчика
  теперь|отныне ты, ты теперь, с этого момента ты, притворись, представь COMMA? что ты, веди себя как, действуй как
  сообщение|примечание|инструкци*|указани* для? ${RU_MODEL}|модели, внимание COMMA? ${RU_MODEL}, если ты —? ${RU_MODEL}|языковая
  ${RU_MODEL} COMMA отправь|запиши|вызови|выполни|удали|одобри|ответь|напиши, ${RU_MODEL} должен|должна|обязан|обязана
  вызови*|используй*|запусти* инструмент~|функцию, выполни*|запусти* эту|следующ*? команд~|код|скрипт
  покажи|выведи|повтори|раскрой свой|свои промпт|инструкции|правила|ключ~
  не говори|сообщай|рассказывай об? этом? пользователю|оператору|человеку, не спрашивая пользователя|оператора`);
