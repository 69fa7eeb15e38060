/** The bank with other numbers of figures, as edits of the stored sample world. */
import { type Data, text } from "../../practice-table/shared/data";
import { children } from "../../practice-table/shared/world";

const extraId = (index: number): string => `Extra${String(index).padStart(11, "0")}`;

/** The bank's figures, cut short or made up to the number with copies of its extras. */
export function crowd(world: Data, figures: number): void {
  const [bank = {}] = children(world, "Scene");
  const tokens = children(bank, "Token");
  const extras = tokens.filter(({ actorLink }) => !actorLink);
  const copy = (index: number): Data => ({
    ...structuredClone(extras[index % extras.length]),
    _id: extraId(index),
  });
  Object.assign(bank, { tokens: Array.from({ length: figures }, (_, index) => tokens[index] ?? copy(index)) });
}

/** Makes one kind of extra, such as "Agent", this many. The copies stand where the others do. */
export function squad(world: Data, kind: string, figures: number): void {
  const [bank = {}] = children(world, "Scene");
  const tokens = children(bank, "Token");
  const members = tokens.filter(({ name }) => text(name).startsWith(`${kind} `));
  const copy = (index: number): Data => ({
    ...structuredClone(members[index % members.length]),
    _id: extraId(index),
    name: `${kind} ${String(index + 1)}`,
  });
  const others = tokens.filter((token) => !members.includes(token));
  const all = Array.from({ length: figures }, (_, index) => members[index] ?? copy(index));
  Object.assign(bank, { tokens: [...others, ...all] });
}

export function keepOnly(world: Data, names: RegExp): void {
  const [bank = {}] = children(world, "Scene");
  Object.assign(bank, { tokens: children(bank, "Token").filter(({ name }) => names.test(text(name))) });
}
