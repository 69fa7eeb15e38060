import { type Play, replay } from "../../rules/card/card";
import { DiceWanted } from "../../rules/dice/cup";
import { chosenAudience } from "../compat";

export interface Thrown {
  roll: Roll;
  faces: number[];
}

/** Kept out of the Rolls themselves, which every player is sent. */
const purposes = new WeakMap<Roll, string>();

/** With a `purpose`, a user who has chosen to roll real dice is asked for them and told what they are for. */
export async function throwDice(count: number, purpose: string | null = null): Promise<Thrown> {
  const byHand = purpose !== null && chosenAudience() !== "blind";
  const roll = new Roll(`${count}d6`);
  if (byHand) purposes.set(roll, purpose);
  await roll.evaluate({ allowInteractive: byHand });
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

/** Foundry's window for entering dice shows only their formula. */
export function labelDiceEntry(roll: Roll, window: HTMLElement): void {
  const purpose = purposes.get(roll);
  if (!purpose || window.querySelector(".s12-dice-purpose")) return;
  const label = window.ownerDocument.createElement("p");
  label.className = "s12-dice-purpose";
  label.textContent = purpose;
  window.querySelector(".window-content")?.prepend(label);
}

/** Has Dice So Nice show dice that no new message carries. With a `whisper`, only those users see them. */
export function showDice(roll: Roll, whisper: readonly string[]): void {
  void game.dice3d?.showForRoll(roll, game.user, true, whisper.length > 0 ? [...whisper] : null);
}

/** Rolls one handful after another, and keeps the Rolls for a message. */
export function diceTray(): { rolls: Roll[]; roll: (count: number, purpose: string | null) => Promise<number[]> } {
  const rolls: Roll[] = [];
  return {
    rolls,
    roll: async (count, purpose) => {
      if (count === 0) return [];
      const { roll, faces } = await throwDice(count, purpose);
      rolls.push(roll);
      return faces;
    },
  };
}

export function asD6(faces: readonly number[]): (1 | 2 | 3 | 4 | 5 | 6)[] {
  return faces.flatMap((face) => ([1, 2, 3, 4, 5, 6] as const).filter((side) => side === face));
}

/** Rolls whatever a card still lacks, a handful at a time, since what is needed next depends on what has fallen. */
export async function withDice<Rolled extends Play>(
  start: Rolled,
  roll: (count: number, key: string) => Promise<number[]>,
): Promise<Rolled> {
  let play = start;
  for (;;) {
    try {
      replay(play);
      return play;
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      play = { ...play, rolls: [...play.rolls, { key: error.key, faces: await roll(error.count, error.key) }] };
    }
  }
}
