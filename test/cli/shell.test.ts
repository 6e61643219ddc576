import { expect, test } from "vitest";
import { quoted } from "../../client/src/runtime/headless/shell.ts";

test.each([
  ["цепочки/возврат.roles.md", "цепочки/возврат.roles.md"],
  ["@FILE", "@FILE"],
  ["Head's $(desk)", "'Head'\\''s $(desk)'"],
])("a POSIX shell gets %s as one word", (word, spelled) => expect(quoted(word, "linux")).toBe(spelled));

test.each([
  ["C:\\Мои цепочки", '"C:\\Мои цепочки"'],
  // PowerShell takes a bare @NAME for a variable, and a curly quotation mark for a straight one.
  ["@FILE", '"@FILE"'],
  ["Editor”; echo „hi“", '"Editor ; echo  hi "'],
])("a shell of Windows gets %s as one word", (word, spelled) => expect(quoted(word, "win32")).toBe(spelled));
