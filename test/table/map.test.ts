import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import * as at from "../browser/support";
import { buildFixture } from "./fixture";

const cellsOf = (page: Page, name: string) =>
  page.evaluate((wanted) => {
    const token = canvas.scene.tokens.getName(wanted);
    return token.getOccupiedGridSpaceOffsets(token._source).map(({ i, j }: any) => [i, j]);
  }, name);

const move = (page: Page, scene: string, name: string, waypoints: object, options = {}) =>
  page.evaluate(
    (given) => game.scenes.getName(given.scene).tokens.getName(given.name).move(given.waypoints, given.options),
    { scene, name, waypoints, options },
  );

const [ALLEY, ROOF] = ["Alley (squares)", "Roof (gridless)"] as const;

describe.each(at.usually(14))("on v%i", (generation) => {
  const table = at.useTable(generation, { makeSystem: buildFixture });
  const stored = (scene: number, name: string) => table.world().scenes[scene].tokens.find((t: any) => t.name === name);

  test("move needs ownership, stops at walls, and is heard by all on any scene", async () => {
    const gm = await table.join();
    const player = await table.join("Brick's player");
    await player.evaluate(() =>
      Hooks.on("moveToken", (_: unknown, { method, constrained }: any) => heard.push([method, constrained])),
    );
    const east = [{ x: 700, y: 600, action: "displace" }];
    await expect(move(player, ALLEY, "Blaster", east)).rejects.toThrow("lacks permission");
    expect(await move(gm, ALLEY, "Blaster", east)).toBe(true);
    expect(stored(1, "Blaster").x).toBe(500);
    expect(await move(gm, ALLEY, "Blaster", east)).toBe(false);
    await move(gm, ALLEY, "Blaster", east, { constrainOptions: { ignoreWalls: true } });
    expect(stored(1, "Blaster").x).toBe(700);
    await expect.poll(() => player.evaluate(() => heard.filter(Array.isArray).join(" "))).toBe("api,true api,false");
    await move(gm, ROOF, "Blaster", { x: 2000, action: "walk" });
    expect(stored(2, "Blaster")).toMatchObject({ x: 738, y: 600 });

    await expect(move(gm, ROOF, "Brick", { x: 0, action: "tumble" })).rejects.toThrow("valid action");
    expect(await move(gm, ROOF, "Brick", { x: 100 }).catch(() => false)).toBe(generation === 13);
    expect(table.takeProblems()).toHaveLength(generation === 13 ? 1 : 2);
  });
});

describe("the map", () => {
  const table = at.useTable(14, { makeSystem: buildFixture });

  test("a drag stops at a wall or a shut door, and passes an open one", async () => {
    const gm = await table.join();
    await at.dropOnCell(at.token(gm, "Agent 11"), 0, 4);
    await expect.poll(() => cellsOf(gm, "Agent 11")).toEqual([[3, 4]]);
    await at.dropOnCell(at.token(gm, "Agent 8"), 5, 2);
    await expect.poll(() => cellsOf(gm, "Agent 8")).toEqual([[5, 2]]);
    const bounds = await gm.evaluate(async () => {
      await canvas.scene.walls.find(({ door }: any) => door).update({ ds: CONST.WALL_DOOR_STATES.LOCKED });
      return { ...canvas.scene.dimensions };
    });
    expect(bounds).toMatchObject({ sceneX: 0, sceneY: 0, sceneWidth: 950, sceneHeight: 1328 });
    await at.dropOnCell(at.token(gm, "Agent 8"), 1, 3);
    await expect.poll(async () => (await cellsOf(gm, "Agent 8"))[0][0]).toBe(3);
  });

  test("displacing is free, and x lags behind the source", async () => {
    const gm = await table.join();
    await at.joinCombat(gm, "Blaster");
    const seen = await gm.evaluate(async () => {
      await game.combat.startCombat();
      const token = canvas.scene.tokens.getName("Blaster");
      await token.move([
        { x: 450, action: "walk" },
        { x: 650, action: "displace" },
      ]);
      return { x: token.x, source: token._source.x, costs: token.movementHistory.map(({ cost }: any) => cost) };
    });
    expect(seen).toEqual({ x: 350, source: 650, costs: [0, 2, 0] });
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.getName("Blaster").x)).toBe(650);
  });

  test("a 2x2 token fills, snaps and is hit by its own shape", async () => {
    const gm = await table.join();
    const shape = (name: string) =>
      gm.evaluate((wanted) => {
        const token = canvas.scene.tokens.getName(wanted);
        const whole = ({ x, y }: any) => [Math.round(x), Math.round(y)];
        const { x, y } = token.getCenterPoint();
        const { hitArea } = token.object;
        return {
          centre: whole({ x, y }),
          snapped: whole(token.getSnappedPosition({ x: token.x + 20, y: token.y - 20 })),
          hits: [hitArea.contains(x - token.x, y - token.y), hitArea.contains(10, 190), hitArea.contains(210, 50)],
        };
      }, name);
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Brick")
        .update({ width: 2, height: 2 })
        .then(() => {}),
    );
    expect((await cellsOf(gm, "Brick")).join(" ")).toBe("10,8 10,9 11,8");
    expect(await shape("Brick")).toEqual({ centre: [900, 953], snapped: [800, 866], hits: [true, false, false] });
    await at.viewScene(gm, ROOF);
    expect(await cellsOf(gm, "Monster")).toEqual([]);
    expect(await shape("Monster")).toEqual({ centre: [400, 1000], snapped: [320, 880], hits: [true, true, false] });
    await at.viewScene(gm, ALLEY);
    expect(await shape("Monster")).toEqual({ centre: [400, 1000], snapped: [300, 900], hits: [true, true, false] });
    await at.token(gm, "Monster").press("Space");
    await gm.keyboard.press("ArrowRight");
    await expect.poll(async () => (await cellsOf(gm, "Monster")).join(" ")).toBe("9,4 9,5 10,4 10,5");
  });

  test("the stage hears the pointer over floor and tokens, until it is told not to", async () => {
    const player = await table.join("Blaster's player");
    await player.evaluate(() => {
      heard.length = 0;
      const note = ({ button, data }: any) => {
        const { i, j } = canvas.grid.getOffset(data.getLocalPosition(canvas.tokens));
        heard.push(`${button}:${i},${j}`);
        if (heard.length === 4) for (const type of ["mousemove", "mousedown"]) canvas.stage.off(type, note);
      };
      for (const type of ["mousemove", "mousedown"]) canvas.stage.on(type, note);
    });
    await at.clickCell(player, 12, 2);
    await at.clickCell(player, 10, 5);
    await at.clickCell(player, 12, 3);
    expect(await player.evaluate(() => heard)).toEqual(["-1:12,2", "0:12,2", "-1:10,5", "0:10,5"]);
  });

  test("hoverToken follows the pointer and the focus, and a picked picture is saved", async () => {
    const player = await table.join("Blaster's player");
    await at.pickPicture(at.windowTitled(player, "Blaster"), "dot.svg");
    const img = () => table.world().actors.find(({ name }: any) => name === "Blaster").img;
    await expect.poll(img).toBe("systems/fixture/tokens/dot.svg");
    await player.evaluate(() => {
      heard.length = 0;
      Hooks.on("hoverToken", ({ name }: any, hovered: boolean) => heard.push(`${name} ${hovered}`));
    });
    await at.hoverCell(player, 10, 5);
    await at.hoverCell(player, 11, 0);
    await at.token(player, "Brick").focus();
    await at.token(player, "Brick").blur();
    expect(await player.evaluate(() => heard)).toEqual(["Mook 1 true", "Mook 1 false", "Brick true", "Brick false"]);
  });
});
