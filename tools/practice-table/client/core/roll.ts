import { type Data, deepClone, list, record, text } from "../../shared/data";
import { guardInstances, violation } from "./strict";

interface Die {
  number: number;
  faces: number;
  sign: number;
  options: Data;
  results: { result: number; active: boolean }[];
}

/** Faces that the next dice on this client will show. */
export const scriptedFaces: number[] = [];

/** Asks a user who rolls real dice for their faces. */
export const diceEntry = { ask: (_roll: Roll): Promise<number[]> => Promise.resolve([]) };

const SUM = /^(\d+d\d+|\d+)([+-](\d+d\d+|\d+))*$/;
const MOST_DICE = 999;

/** Sums of dice and whole numbers. */
export class Roll {
  readonly formula: string;
  readonly dice: Die[] = [];
  #constant = 0;
  #evaluated = false;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    const sum = formula.replaceAll(" ", "");
    if (!SUM.test(sum)) throw violation(`The table cannot roll "${formula}".`);
    this.formula = formula;
    for (const [, operator, count, faces] of sum.matchAll(/([+-]?)(\d+)(?:d(\d+))?/g)) {
      const sign = operator === "-" ? -1 : 1;
      if (faces) this.dice.push({ number: Number(count), faces: Number(faces), sign, options: {}, results: [] });
      else this.#constant += sign * Number(count);
    }
  }

  get total(): number | undefined {
    const faces = this.dice.flatMap(({ sign, results }) => results.map(({ result }) => sign * result));
    return this.#evaluated ? faces.reduce((sum, face) => sum + face, this.#constant) : undefined;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this.#evaluated) throw violation("A Roll evaluates only once.");
    const entered = await (allowInteractive ? diceEntry.ask(this) : []);
    for (const die of this.dice) {
      if (die.number > MOST_DICE) throw violation(`Foundry rolls at most ${String(MOST_DICE)} dice in a term.`);
      die.results = Array.from({ length: die.number }, () => ({
        result: entered.shift() ?? scriptedFaces.shift() ?? 1 + Math.floor(Math.random() * die.faces),
        active: true,
      }));
    }
    this.#evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { formula, options, dice: terms, total } = this;
    return { class: this.constructor.name, formula, options, terms, total, evaluated: this.#evaluated };
  }

  static fromJSON(json: string): Roll {
    const stored = record(JSON.parse(json));
    const roll = new Roll(text(stored.formula), {}, record(stored.options));
    roll.dice.forEach((die, index) => Object.assign(die, deepClone(list(stored.terms)[index])));
    roll.#evaluated = stored.evaluated === true;
    return roll;
  }
}
guardInstances(Roll);
