import { describe, test } from "vitest";
import { Game } from "../driver";
import { named } from "../rules/modifiers";

describe("a sheet in a fight", () => {
  test("says when the next Phase is", async () => {
    const game = new Game();
    const { gm } = game;
    const sheet = game.player("Martial Artist").sheet("Martial Artist");
    sheet.shows("Phases in 2, 4, 6, 8, 10, 12");
    await gm.begin("Martial Artist", "Blaster");
    sheet.shows("Up now. Next Phase: Segment 2");
    gm.sheet("Blaster").shows("Next Phase: Segment 12");
    await gm.endPhase();
    sheet.lacks("Up now");
    await gm.until("3 Blaster");
    sheet.shows("Next Phase: Segment 4");
  });

  test("gives OCV and DCV as they are now, with their reasons", async () => {
    const game = new Game();
    const player = game.player("Martial Artist");
    const sheet = player.sheet("Martial Artist");
    await game.gm.begin("Martial Artist", "Blaster");
    await player.row("Martial Artist").click("Move levels");
    await player.prompt.set("Combat Levels in OCV", 1).click("Move levels");
    sheet.shows("OCV 9, levels +1 = 10", "1 in OCV, 1 in DCV");
    await game.setStatus("Martial Artist", "blind");
    sheet.shows("OCV 5 / 0", "Melee: OCV 9, levels +1, blind −5 = 5", "DCV 9, levels +1, blind −5 = 5");
  });
});

test("a Multipower shows the reserve that its switches use", async () => {
  const game = new Game();
  const sheet = game.player("Blaster").sheet("Blaster");
  sheet.shows("Multipower All 50 points free");
  const framework = game.actor("Blaster").items.find(({ name }) => name === "Multipower").id;
  game.give("Blaster", {
    name: "Jets",
    type: "movement",
    system: { framework, modifiers: named({ typedPoints: { points: 20 } }) },
  });
  await sheet.switch("Jets");
  sheet.shows("20 of 50 points in use: Jets");
});
