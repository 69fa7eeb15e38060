/** What every power has in common, for each entry of each registry. */
import { describe, expect, test } from "vitest";
import { switchPower } from "../../src/client/character/powers";
import { adjustmentTargetOf } from "../../src/rules/character/adjustments";
import { powerOf } from "../../src/rules/character/attacks";
import { powerState } from "../../src/rules/character/current";
import { pushBar, pushables } from "../../src/rules/character/pushables";
import { reserveFor } from "../../src/rules/character/reserve";
import { migrate } from "../../src/rules/core/migrations";
import { ATTACK_KINDS } from "../../src/rules/powers/attack-kinds";
import { DEFENSE_KINDS } from "../../src/rules/powers/defense-kinds";
import { DEFENSE_TYPES } from "../../src/rules/powers/defenses";
import { MOVEMENT_MODES } from "../../src/rules/powers/movement-modes";
import { countedMode } from "../../src/rules/powers/movement-modes/actions";
import { POWER_KINDS } from "../../src/rules/powers/power-kinds";
import { actionRestrictionText } from "../../src/views/notices";
import { characterOf } from "../../src/world/character";
import { Game, HIT, sixes } from "../driver";
import { Actor } from "../driver/documents";
import { named } from "../rules/modifiers";
import { t } from "../views/translate";

const SOME_OF_EVERY_DEFENSE = {
  ...Object.fromEntries(DEFENSE_TYPES.map((type) => [type, 10])),
  knockback: 10,
  deflection: "deflect",
  negation: { pd: 2, ed: 2, mental: 0 },
  reduction: { pd: 50, ed: 0, mental: 0 },
};

const POWERS: [type: string, kind: string, system: object][] = [
  ...ATTACK_KINDS.map((kind) => ["attack", kind, { kind, dice: "2d6", affects: "str" }]),
  ...Object.keys(DEFENSE_KINDS).map((kind) => ["defense", kind, { kind, ...SOME_OF_EVERY_DEFENSE }]),
  ...Object.keys(MOVEMENT_MODES).map((mode) => ["movement", mode, { mode }]),
  ...Object.keys(POWER_KINDS).map((kind) => [
    "power",
    kind,
    { kind, values: { breathing: true, characteristic: "pre" } },
  ]),
] as any;

/** Movement is paid by the metre, whatever its points, and a new power has 20. */
async function makeFullMove(game: Game, mode: string): Promise<void> {
  game.gm.sheet("Martial Artist").item("Gift").shows("up to 2 END a Phase");
  await game.place("Martial Artist", 12, 0);
  await game.gm.move("Martial Artist", 12, 10, { action: MOVEMENT_MODES[countedMode(mode)].action });
}

describe.each(POWERS)("the %s %s", (type, kind, system) => {
  const isUsed = type === "attack" || Boolean(type === "power" && POWER_KINDS[kind].places);

  /** The Martial Artist has it, in a focus and a Multipower, and it costs END. */
  async function owned() {
    const game = new Game();
    const framework = game.give("Martial Artist", { name: "Belt", type: "framework", system: { reserve: 500 } });
    const other = game.give("Martial Artist", { name: "Other", type: "attack", system: { framework } });
    const modifiers = named({ costsEnd: {}, focus: { name: "Amulet" } });
    const actor = game.actor("Martial Artist");
    const wolf = new Actor({ ...actor.data, _id: "wolf000000000000", name: "Wolf", items: [] });
    game.store.actors.push(wolf);
    const placed = type === "power" && isUsed ? { values: { actor: wolf.uuid } } : {};
    const id = game.give("Martial Artist", {
      name: "Gift",
      type,
      system: { ...system, ...placed, framework, modifiers, active: false },
    });
    if (!isUsed) await switchPower(game.gm.client, actor, id);
    const character = () => characterOf(game.store.world, actor);
    return { game, actor, wolf, id, other, character, state: () => powerState(character(), id) };
  }

  test("pays its END", async () => {
    const { game, actor, wolf, state } = await owned();
    const end = type === "movement" ? 2 : state().build.end;
    game.scene.walls = [];
    await game.gm.begin("Martial Artist");
    const before = actor.system.end.value;
    if (type === "attack") await (await game.gm.attack("Martial Artist", "Gift", "Bank Clerk")).roll(HIT);
    else if (isUsed) await game.gm.sheet("Martial Artist").item("Gift").click(/^Use/);
    else {
      await game.change("Martial Artist", { "characteristics.rec": 0 });
      if (type === "movement") await makeFullMove(game, kind);
      await game.gm.endPhase();
    }
    expect(end).toBeGreaterThan(0);
    // What was spent goes with the figure into its other form.
    expect(before - (kind === "multiform" ? wolf : actor).system.end.value).toBe(end);
  });

  test("is lost with its focus", async () => {
    const { game, state } = await owned();
    expect(state().working).toBe(true);
    const lost = { kind: "focusLost", id: "f", other: "", otherName: "", focus: "Amulet" };
    await game.change("Martial Artist", { lastingEffects: [lost] });
    expect(state()).toMatchObject({ working: false, trouble: "focusLost", upkeep: 0 });
  });

  test("counts in its framework", async () => {
    const { game, id, other, character, state } = await owned();
    const { activePoints } = state().build.price;
    expect(activePoints).toBeGreaterThan(0);
    if (!isUsed) expect(reserveFor(character(), other).left).toBe(500 - activePoints);
    else {
      game.changeItem("Martial Artist", "Belt", { reserve: activePoints - 1 });
      const using =
        type === "attack"
          ? game
              .player("Martial Artist")
              .attack("Martial Artist", "Gift", "Bank Clerk")
              .then((dialog) => dialog.roll(HIT))
          : game.player("Martial Artist").sheet("Martial Artist").item("Gift").click(/^Use/);
      await expect(using).rejects.toThrow("Belt");
      expect(reserveFor(character(), id).left).toBe(activePoints - 1);
    }
  });

  test("can be Drained", async () => {
    const { game, id, character, state } = await owned();
    const { points, item } = state();
    expect(adjustmentTargetOf(character(), "Gift").trait).toBe(id);
    const leech = { kind: "drain", dice: "4d6", affects: "Gift", modifiers: named({ affectsDesolid: {} }) };
    game.give("Blaster", { name: "Leech", type: "attack", system: leech });
    await (await game.gm.attack("Blaster", "Leech", "Martial Artist")).roll([1, 1, 1], sixes(4));
    expect(state().points).toBeLessThan(points);
    if (type === "attack") expect(powerOf(character(), item as any)).not.toMatchObject({ own: { whole: 2 } });
  });

  test("is pushed, or else barred with a reason or left without the toggle", async () => {
    const { game, id, character, state } = await owned();
    if (type === "attack") {
      const dialog = await game.gm.attack("Martial Artist", "Gift", "Bank Clerk");
      if (kind === "presence") dialog.lacks("Push");
      else dialog.set("Push").shows("risk di");
      return;
    }
    const bar = pushBar(state());
    expect(pushables(character()).some(({ item }) => item === id)).toBe(bar === null);
    if (bar) expect(actionRestrictionText(t, { code: bar, values: { name: "Gift" } })).toContain("Gift");
  });

  test("survives a save", async () => {
    const { actor, state } = await owned();
    const before = state();
    actor.items = JSON.parse(JSON.stringify(actor.items)).map((item) => ({
      ...item,
      system: migrate(`Item.${item.type}`, item.system),
    }));
    expect(state()).toEqual(before);
  });
});
