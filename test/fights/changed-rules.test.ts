/** A later release changes the rules, and cards that were rolled before it keep their results. */
import { afterEach, describe, expect, test, vi } from "vitest";
import * as knockback from "../../src/rules/attack/knockback";
import * as damage from "../../src/rules/damage/roll";
import { DAMAGE, Game, HIT, MISS, threes } from "../driver";

const { knockbackDice } = knockback;
const { stunMultiplier } = damage;

function changeRules({ dice = 0, multiplier = 0 }): void {
  vi.spyOn(knockback, "knockbackDice").mockImplementation((blow) => knockbackDice(blow) + dice);
  vi.spyOn(damage, "stunMultiplier").mockImplementation((face, edition) => stunMultiplier(face, edition) + multiplier);
}

afterEach(() => void vi.restoreAllMocks());

const CHANGES = [
  ["one more knockback die", { dice: 1 }],
  ["another STUN multiplier", { multiplier: 1 }],
] as const;

/** A killing attack that the Bank Clerk takes 16 STUN from. */
async function shoot(game: Game) {
  const dialog = await game.gm.attack("Blaster", "Piercing Beam", "Bank Clerk");
  const card = await dialog.roll(HIT, Array(3).fill(4), 4, threes(3));
  return card.shows("16 STUN");
}

/** Leaves the last card as format 1 did, with its dice and receipts and no result. */
function dropResult(game: Game): void {
  const message = game.store.messages.at(-1)!;
  const receipts = message.system.receipts.map(({ part, receipt }) => ({
    part,
    receipt: { ...receipt, id: undefined },
  }));
  message.system = { ...message.system, receipts, result: {} };
  for (const { actor } of game.scene.tokens) actor!.system = { ...actor!.system, journal: {} };
}

describe.each(CHANGES)("with %s", (_, change) => {
  test("a card reads the same, undoes and applies the same, and says why it cannot be reworked", async () => {
    const game = new Game();
    const card = await shoot(game);
    const { html } = card;
    changeRules(change);
    expect(card.html).toBe(html);
    await card.click("Undo");
    expect(game.vitals("Bank Clerk").stun).toBe(40);
    await card.click("Apply");
    expect(game.vitals("Bank Clerk").stun).toBe(24);
    await expect(card.click("Amend")).rejects.toThrow("cannot be reworked");
  });

  test("a card of format 1 shows what its receipts say, and undoes", async () => {
    const game = new Game();
    const card = await shoot(game);
    dropResult(game);
    changeRules(change);
    card.row("Bank Clerk").shows("Hit", "16 STUN");
    card.shows("Piercing Beam", "END paid", "Applied", "can be undone but not reworked");
    expect(card.buttons).toEqual(["Undo"]);
    await card.click("Undo");
    expect([game.vitals("Bank Clerk").stun, game.vitals("Blaster").end]).toEqual([40, 50]);
    card.shows("16 STUN", "Undone", "must be rolled again");
    expect(card.buttons).toEqual([]);
  });
});

describe("a waiting card of format 1", () => {
  async function waiting(change: object) {
    const game = new Game();
    game.settings.applyMode = "click";
    const card = await shoot(game);
    dropResult(game);
    changeRules(change);
    return { game, card };
  }

  test("resolves by the present rules", async () => {
    const { game, card } = await waiting({ multiplier: 1 });
    await card.shows("28 STUN").click("Apply");
    expect(game.vitals("Bank Clerk").stun).toBe(12);
  });

  test("must be rolled again if its dice no longer fit them", async () => {
    const { card } = await waiting({ dice: 1 });
    card.shows("Bank Clerk", "must be rolled again").lacks("16 STUN");
    expect(card.buttons).toEqual([]);
  });
});

test("a card of format 1 that no longer fits still says whom it missed, and tells a player no more than it did", async () => {
  const game = new Game();
  const dialog = await game.gm.attack("Blaster", "Energy Blast", "Agent 5");
  await dialog.addTargets("Bank Clerk").roll(MISS, HIT, DAMAGE);
  dropResult(game);
  changeRules({ dice: 1 });
  const card = game.player("Blaster").lastCard.shows("not reworked");
  card.row("Agent 5").shows("Miss");
  card.row("Bank Clerk").shows("Hit", "before defenses");
});
