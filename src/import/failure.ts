export const MOST_BYTES = 20 * 1024 * 1024;
export const MOST_TEXT_BYTES = 200_000;
export const MOST_DEPTH = 200;

export const CAUSES = [
  "empty",
  "tooLarge",
  "tooDeep",
  "notHdc",
  "notCharacter",
  "truncated",
  "damaged",
  "notStatBlock",
  "textTooLarge",
  "notPower",
  "notText",
  "damagedJson",
  "noHdcXml",
  "damagedHdcXml",
] as const;

/** Why a file or a text gave nothing. `detail` is the line that is damaged, or what was found in place of a character. */
export interface Failure {
  cause: (typeof CAUSES)[number];
  detail: string;
}

export function failure(cause: Failure["cause"], detail = ""): Failure {
  return { cause, detail };
}
