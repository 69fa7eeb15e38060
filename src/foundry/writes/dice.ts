/** Foundry's Rolls, and Dice So Nice. */
import type { RolledDice } from "../../world/writes";
import { chosenAudience } from "../core/compat";

/** The longest that results wait for Dice So Nice. */
const PATIENCE_MS = 8000;

const rolls = new WeakMap<RolledDice, Roll>();

/** Kept out of the Rolls themselves, which every player is sent. */
const purposes = new WeakMap<Roll, string>();

/** With a `purpose`, a user who has chosen to roll real dice is asked for them and told what they are for. */
export async function rollD6(count: number, purpose: string | null = null): Promise<RolledDice> {
  const byHand = purpose !== null && chosenAudience() !== "blind";
  const roll = new Roll(`${count}d6`);
  if (byHand) purposes.set(roll, purpose);
  await roll.evaluate({ allowInteractive: byHand });
  const dice = { faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
  rolls.set(dice, roll);
  return dice;
}

/** The Rolls that these dice came from. */
export function rollsOf(dice: readonly RolledDice[]): Roll[] {
  return dice.flatMap((each) => rolls.get(each) ?? []);
}

/** Says what dice are for in Foundry's window for entering them, which shows only their formula. */
export function labelDiceEntry(roll: Roll, window: HTMLElement): void {
  const purpose = purposes.get(roll);
  if (!purpose || window.querySelector(".s12-dice-purpose")) return;
  const label = window.ownerDocument.createElement("p");
  label.className = "s12-dice-purpose";
  label.textContent = purpose;
  window.querySelector(".window-content")?.prepend(label);
}

/** Has Dice So Nice show dice that no new message carries. With a `whisper`, only those users see them. */
export function showDice(dice: RolledDice, whisper: readonly string[]): void {
  for (const roll of rollsOf([dice])) {
    void game.dice3d?.showForRoll(roll, game.user, true, whisper.length > 0 ? [...whisper] : null);
  }
}

/** Resolves once Dice So Nice has shown a message's dice. A message that shows none would be waited for in vain. */
export async function diceLanded(id: string): Promise<void> {
  const message = game.messages.get(id);
  const showsDice = message !== undefined && message.rolls.length > 0 && message.isContentVisible;
  const landed = showsDice && game.dice3d?.waitFor3DAnimationByMessageID(id);
  if (landed) await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
