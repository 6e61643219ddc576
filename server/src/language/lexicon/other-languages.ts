import { phrases } from "../phrases.ts";

/** Common words of languages that share our alphabets, and that are no English or Russian word. */
export const otherLanguageWords = phrases(`
  der|das|und|ist|nicht|mit|für|ein|eine|einen|zu|von|dem|den|sie|du|bist|auf|oder|wenn|bitte|nach|aus
  el|los|las|una|que|por|para|del|eres|y|es|cada|como|si|sus|al|lo|más
  le|les|des|une|est|pour|avec|dans|vous|tu|sur|aux|ce|qui|pas|chaque|êtes|la|de|en
  il|di|che|gli|della|sono|sei|ogni|você|não|uma|os|da|dos|em|ao|é|um
  het|een|van|voor|je|niet|och|att|är|för|og|til|ikke|jest|nie|się|oraz|dla|jesteś|na|ve|bir|için|bu|yang|dan|untuk|và|của
  що|це|або|якщо|щоб|як|ти|ви|з|й|чи|має|буде|потрібно|ще|това|съм|си|са|се|че|като|трябва|към|във|със|који|али|шта`);

/** How a variable name spells «ё» and the Ukrainian letters in ASCII. */
export const LETTERS_IN_NAMES: Record<string, string> = { ё: "e", і: "i", ї: "yi", є: "ye", ґ: "g" };
