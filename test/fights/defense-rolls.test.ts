/** A defense with an Activation Roll that no hit would roll for. */
import { expect, test } from "vitest";
import { currentOf } from "../../src/rules/character/current";
import { characterOf } from "../../src/world/character";
import { Game, sixes } from "../driver";
import { giveDefense } from "./outfit";

test("Knockback Resistance makes its roll as each Phase begins", async () => {
  const game = new Game();
  giveDefense(
    game,
    "Blaster",
    "Roots",
    { kind: "knockbackResistance", knockback: 10 },
    { activationRoll: { needs: 11 } },
  );
  const resistance = () => currentOf(characterOf(game.store.world, game.actor("Blaster"))).knockbackResistance.value;
  await game.gm.begin("Martial Artist", "Blaster");
  expect(resistance()).toBe(10);
  await game.gm.endPhase(sixes(3));
  expect(resistance()).toBe(0);
});
