import type { Translate, Values } from "../views/text";

/** Something that cannot be done, for a reason that the user should read. `key` is below `error` in the language file. */
export class Refusal extends Error {
  constructor(
    t: Translate,
    readonly key: string,
    readonly values: Values = {},
  ) {
    super(t(`error.${key}`, values));
  }
}
