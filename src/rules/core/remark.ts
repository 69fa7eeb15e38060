import * as v from "valibot";

export const remarkSchema = v.object({
  code: v.string(),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
});

/** Something to be said, by its code in the language file and the values that go into it. */
export type Remark = v.InferOutput<typeof remarkSchema>;

/** A list with this one remark if it applies, and an empty one if it does not. */
export function remarkIf(applies: boolean, code: string, values: Remark["values"] = {}): Remark[] {
  return applies ? [{ code, values }] : [];
}
