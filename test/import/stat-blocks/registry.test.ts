/** Braces carry a power that has no wording through a copy, so only this notices that a book's line would not be read. */
import { expect, test } from "vitest";
import { writeStatBlock } from "../../../src/import/text/write";
import { DEFAULT_CHARACTER } from "../../../src/rules/character/stored";
import { readArsenal } from "../../../tools/packs/compile";
import { ROOT } from "../../../tools/paths";
import { say } from "../../../tools/texts";
import { pasted } from "./read";

const kindOf = ({ type, system }: any) => `${type} ${system.kind ?? system.mode}`;

const examples = readArsenal(ROOT).filter(({ type }) => ["attack", "defense", "movement", "power"].includes(type));

test("every kind of power has words in text/writing that text/wording reads back", () => {
  const isRead = (item: any): boolean => {
    const items = [{ ...item, id: "example", name: "Example" }];
    const text = writeStatBlock({ name: "Test", system: DEFAULT_CHARACTER, items }, say);
    return pasted(text.replace(/{.*}/g, "")).items.map(kindOf).includes(kindOf(item));
  };
  const kinds = [...new Set(examples.map(kindOf))];
  const unread = kinds.filter((kind) => !examples.some((item) => kindOf(item) === kind && isRead(item)));
  // The first stands for whatever has no kind of its own, and the second's example is read as the character's PER bonus.
  expect(unread).toEqual(["attack other", "power enhancedPerception"]);
});
