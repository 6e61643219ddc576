import { UnreadableFile } from "#host";

/** The person has to say which sheet of a workbook is meant. */
export class UnknownSheet extends UnreadableFile {
  constructor(
    path: string,
    message: string,
    readonly sheets: string[],
  ) {
    super(path, message);
  }
}
