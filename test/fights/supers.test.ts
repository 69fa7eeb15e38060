/** The compendium's Giant, Ghost and Armored Hero, for a few Phases each. */
import { describe, expect, test } from "vitest";
import { fives, fours, Game, HIT, MISS, sixes, threes } from "../driver";

/** A roll that is too high for any knockback. */
const STANDS = sixes(2);

/** These Supers on the roof, where the Blaster, the Brick and the Monster are already. */
async function roofWith(places: Record<string, [row: number, column: number]>) {
  const game = new Game("Roof (gridless)");
  for (const [name, cell] of Object.entries(places)) await game.addActor(name, ...cell);
  return { game, gm: game.gm };
}

describe("the Giant", () => {
  async function grown() {
    const { game, gm } = await roofWith({ Giant: [4, 2] });
    await gm.begin("Giant", "Brick");
    (await gm.attack("Giant", "Stomp", 4, 2)).shows("Its Linked power is not working");
    await gm.sheet("Giant").switch("Growth 6");
    return { game, gm };
  }

  test("grows, and punches the Brick from three hexes away", async () => {
    const { game, gm } = await grown();
    expect(game.vitals("Giant")).toEqual({ stun: 56, body: 20, end: 70, statuses: ["growth"] });
    gm.sheet("Giant").shows("PD 26", "DCV 3", "Move 12″");
    const punch = (await gm.attack("Giant", "Punch", "Brick")).shows("12d6", "6 END").lacks("reach");
    await punch.roll(HIT, fours(12), STANDS);
    expect(game.vitals("Brick").stun).toBe(59 - (48 - 28));
    await gm.endPhase();
    await gm.until("3 Giant");
    await gm.endPhase();
    expect(game.vitals("Giant").end).toBe(67);
  });

  test("stomps three Mooks, and not herself", async () => {
    const { game, gm } = await grown();
    await (await gm.attack("Giant", "Stomp", 4, 2)).roll(HIT, fives(6));
    for (const mook of ["Mook 1", "Mook 2", "Mook 3"]) expect(game.vitals(mook).statuses).toEqual(["takenOut"]);
    expect(game.vitals("Giant")).toMatchObject({ stun: 56, end: 63 });
  });

  test("is her own size again once the segment in which she is Stunned ends", async () => {
    const { game, gm } = await grown();
    await gm.endPhase();
    await game.place("Brick", 4, 3);
    await (await gm.attack("Brick", "Pile Driver", "Giant")).roll(HIT, fours(14), STANDS);
    expect(game.vitals("Giant")).toMatchObject({ stun: 26, statuses: ["growth", "stunned"] });
    await gm.endPhase();
    expect(game.vitals("Giant")).toMatchObject({ stun: 26 - 6 + 16, body: 14, statuses: [] });
    gm.sheet("Giant").shows("PD 16");
  });
});

describe("the Ghost", () => {
  test("is not there for a fist, but is for magic and for sound", async () => {
    const { game, gm } = await roofWith({ Ghost: [4, 4], Mystic: [6, 4], Gadgeteer: [6, 5] });
    await gm.sheet("Ghost").switch("Desolidification");
    await (await gm.attack("Brick", "Punch", "Ghost")).roll(HIT, sixes(12));
    expect(game.vitals("Ghost")).toMatchObject({ stun: 36, statuses: ["desolidification"] });
    await (await gm.attack("Mystic", "Arcane Bolt", "Ghost")).roll(HIT, threes(11), STANDS);
    await (await gm.attack("Gadgeteer", "Sonic Cannon", "Ghost")).roll(HIT, threes(10), STANDS);
    expect(game.vitals("Ghost").stun).toBe(36 - (33 - 16) - (30 - 16));
  });

  test("chills the Brick while desolid, and must turn solid to wail", async () => {
    const { game, gm } = await roofWith({ Ghost: [4, 4] });
    await gm.begin("Ghost", "Brick");
    await gm.sheet("Ghost").switch("Desolidification");
    await (await gm.attack("Ghost", "Grave Touch", "Brick")).roll(HIT, fours(3));
    expect(game.vitals("Brick").stun).toBe(47);
    await gm.until("3 Ghost");
    (await gm.attack("Ghost", "Wail", "Brick")).shows("no effect");

    await gm.sheet("Ghost").switch("Desolidification");
    const before = game.vitals("Brick").stun;
    const wail = (await gm.attack("Ghost", "Wail", "Brick")).shows("8 END");
    await wail.roll(HIT, fours(11), sixes(2));
    expect(game.vitals("Brick")).toMatchObject({ stun: before - (44 - 25), body: 15 });
    gm.row("Brick").shows("DEX −4");
  });
});

describe("the Armored Hero", () => {
  const HERO = "Armored Hero";

  test("runs her cannon and her jets on the Power Cell until it is empty", async () => {
    const { game, gm } = await roofWith({ [HERO]: [6, 5] });
    await gm.begin(HERO, "Monster");
    await gm.sheet(HERO).switch("Boot Jets");
    let shots = 0;
    while (!(await gm.attack(HERO, "Arc Cannon", "Monster")).text.includes("Overrule")) {
      await gm.dialog.roll(MISS);
      shots++;
      do await gm.endPhase();
      while (!gm.stop.includes(HERO));
    }
    // At 6 END a shot and 1 to hover: one in Segment 12, which the recharge makes good, three whole Turns, and three more.
    expect(shots).toBe(19);
    gm.dialog.shows("Power Cell");
    expect(game.vitals(HERO).end).toBe(40);
  });

  test("is proof against the Ghost's touch, and an ordinary woman without the suit", async () => {
    const { game, gm } = await roofWith({ [HERO]: [6, 5], Ghost: [6, 6] });
    const touch = async () => (await gm.attack("Ghost", "Grave Touch", HERO)).roll(HIT, fours(3));
    (await touch()).shows("Sealed Helmet");
    expect(game.vitals(HERO).stun).toBe(40);
    (await gm.attack(HERO, "Punch", "Ghost")).shows("8d6", "1 END");
    gm.sheet(HERO).shows("PD 22");

    await gm.sheet(HERO).switch("Powered Armor");
    gm.sheet(HERO).shows("PD 8");
    (await gm.attack(HERO, "Punch", "Ghost")).shows("2d6");
    (await gm.attack(HERO, "Arc Cannon", "Ghost")).shows("Its list or framework is off");
    await touch();
    expect(game.vitals(HERO).stun).toBe(28);
  });
});
