import { describe, expect, test } from "vitest";
import { knownActorName, sheetContext } from "../../src/client/screens/sheet";
import { printView } from "../../src/views/sheets/print";
import { characterOf } from "../../src/world/character";
import { DAMAGE, Game, HIT } from "../driver";
import { Screen } from "../driver/screen";
import { render } from "../driver/templates";

/** The Play tab, with what its user has chosen on the sheet. */
function sheetWith(game: Game, name: string, choices: object): Screen {
  const tabs = Object.fromEntries(
    ["play", "abilities", "build", "notes"].map((id) => [id, { id, active: id === "play" }]),
  );
  const context = () => sheetContext(game.gm.world, game.actor(name), true, choices);
  return new Screen({ draw: () => render(["sheets/character"], { name, canEdit: true, tabs, ...context() }) });
}

const namesIn = (screen: Screen) => screen.find(".s12-name").texts;

test("the characteristics and total defenses are outside the tabs, as they are now", () => {
  const game = new Game();
  const values = { characteristic: "str", levels: 15 };
  game.give("Blaster", { name: "Exo", type: "power", system: { kind: "characteristic", values, active: true } });
  game.give("Blaster", { name: "Shield", type: "defense", system: { kind: "powerDefense", power: 7 } });
  const sheet = game.gm.sheet("Blaster");
  sheet.find(".s12-character > .s12-pools").shows("STUN", "BODY", "END", "OCV 8", "DCV 8");
  sheet
    .find(".s12-character > .s12-stats")
    .shows("STR 25 14-", "DEX 23 14-", "PER 12-", "PD 21 10 resistant", "Power 7", "SPD 5", "Move 6″")
    .lacks("Mental", "Flash");
});

test.each([
  ["attack", { dice: "8d6" }, "Blast · ED"],
  ["attack", { dice: "2d6", addsStr: true, ranged: false }, "Hand-to-Hand Attack · "],
  ["attack", { kind: "killing", dice: "2d6" }, "Ranged Killing Attack · "],
  ["attack", { kind: "killing", dice: "2d6", addsStr: true, ranged: false }, "Hand-to-Hand Killing Attack · "],
  ["attack", { kind: "drain", dice: "2d6", affects: "str" }, "Drain STR"],
  ["defense", { kind: "forceField", pd: 5 }, "Force Field · 5 PD"],
  ["movement", { mode: "flight", metres: 20 }, "Flight 10″"],
  ["power", { kind: "other", notes: "Images to Sight" }, "Images to Sight"],
  ["trait", { notes: "Old Faithful never fails" }, "Old Faithful never fails"],
])("a nicknamed %s of %j says what it is", (type, system, text) => {
  const game = new Game();
  game.give("Brick", { name: "Old Faithful", type, system });
  game.gm.sheet("Brick").item("Old Faithful").shows(text);
});

test("three attacks of one name can be told apart, on the sheet, in the dialog and on the card", async () => {
  const game = new Game();
  const ids = [1, 2, 3].map(() => game.give("Blaster", { name: "Bolt", type: "attack", system: { dice: "10d6" } }));
  game.actor("Blaster").items.find(({ id }) => id === ids[2]).system.favourite = true;
  const player = game.player("Blaster");
  const sheet = player.sheet("Blaster");
  const numbered = ["Bolt (1)", "Bolt (2)", "Bolt (3)"];
  expect(namesIn(sheet.find("#window-list-attacks")).slice(-3)).toEqual(numbered);
  expect(namesIn(sheet.find("#window-list-favourites"))).toEqual(["Bolt (3)"]);
  player.target("Brick");
  await sheet.click("Bolt (2)");
  player.dialog.shows(...numbered);
  (await player.dialog.roll(HIT, DAMAGE)).shows("Bolt (2)");
});

test("favourites from both tabs head the Play tab, and stay in their own lists", () => {
  const game = new Game();
  const sheet = game.gm.sheet("Blaster").lacks("Favourites");
  game.give("Blaster", { name: "Oratory", type: "skill", system: { favourite: true } });
  game.changeItem("Blaster", "Force Field", { favourite: true });
  expect(sheet.find(".s12-list h2").texts[0]).toBe("Favourites");
  expect(namesIn(sheet.find("#window-list-favourites"))).toEqual(["Force Field", "Oratory"]);
  sheet.find("#window-list-skills").shows("Oratory");
});

describe("the filter", () => {
  const game = new Game();
  game.give("Blaster", { name: "Épée Lore", type: "skill", system: {} });

  test.each([
    ["  EPEE ", ["Épée Lore"]],
    ["killing", ["Piercing Beam"]],
    ["multipower 10d6", ["Energy Blast"]],
    ["defenses", ["Force Field"]],
  ])("%j finds %j on either tab", (filter, names) => {
    expect(namesIn(sheetWith(game, "Blaster", { filter }))).toEqual(names);
  });

  test("finds standard maneuvers, and says when it finds nothing", () => {
    expect(sheetWith(game, "Blaster", { filter: "grab" }).find(".s12-standard").buttons).toEqual(["Grab", "Grab By"]);
    sheetWith(game, "Blaster", { filter: "<b>(" }).shows("Nothing on this sheet matches “<b>(”");
  });
});

test("play mode has no pencils, bins or Add buttons, and everything else", () => {
  const game = new Game();
  const [building, playing] = [false, true].map((playMode) => sheetWith(game, "Blaster", { playMode }).buttons);
  expect(building).toEqual(expect.arrayContaining(["Edit Punch", "Delete Punch", "Add attack", "Add skill"]));
  expect(playing).toEqual(building.filter((name) => !/^(Edit|Delete|Add) /.test(name)));
});

test("a row has its cost, which play mode puts away, and the sheet has the total", () => {
  const game = new Game();
  game.give("Blaster", { name: "Rich", type: "trait", system: { category: "perk", cost: 7 } });
  game.give("Blaster", { name: "Odd", type: "trait", system: { category: "perk" } });
  const sheet = game.gm.sheet("Blaster");
  sheet.item("Rich").shows("7 pts");
  sheet.item("Odd").shows("? pts");
  expect(sheet.find(".s12-stats .s12-points-line").text).toMatch(/^\d+ .*points/);
  sheetWith(game, "Blaster", { playMode: true }).item("Rich").lacks("pts");
});

describe("an item that is sent to the chat", () => {
  test("is a hero's for everyone to read, with its notes as text", async () => {
    const game = new Game();
    game.changeItem("Blaster", "Energy Blast", { notes: "<img src=x> & hot" });
    await game.player("Blaster").sheet("Blaster").click("Send to chat Energy Blast");
    const card = game.player("Brick").lastCard.shows("Energy Blast", "10d6", "Blast 5 END", "<img src=x> & hot");
    expect(card.buttons).toEqual([]);
  });

  test.each([
    ["Bank Clerk", "Bank Clerk"],
    ["Assassin", "Someone unseen"],
  ])("is the GM's alone for the %s, until the GM shows it as %s's", async (name, alias) => {
    const game = new Game();
    const player = game.player("Brick");
    game.give(name, { name: "Mail", type: "defense", system: { pd: 17 } });
    await game.gm.sheet(name).click("Send to chat Mail");
    expect(player.chat).toEqual([]);
    await game.gm.lastCard.shows("17 PD", "The players cannot see this.").click("Show them");
    expect(player.lastCard.shows("Mail", "17 PD").buttons).toEqual([]);
    expect(game.store.messages.map(({ speaker }) => speaker)).toEqual([{ alias }, { alias }]);
  });
});

test("the printed sheet has every number and item, the notes as text, and no controls", async () => {
  const game = new Game();
  const { world } = game.gm;
  await game.change("Blaster", { notes: "Fears <script>bees</script>", "stun.value": 3 });
  game.give("Blaster", { name: "Oratory", type: "skill", system: { notes: "Only at weddings" } });
  const actor = game.actor("Blaster");
  const view = printView(world.t, characterOf(world, actor), knownActorName(world), actor.source);
  const page = new Screen({ draw: () => render(["sheets/print"], { name: "Blaster", view }) });
  page.shows("Super · 5th edition", "STUN 40", "DEX 23 14-", "PER 12-", "OCV 8", "Phases in 3, 5, 8, 10, 12");
  page.shows(...actor.items.map(({ name }) => name), "Only at weddings", " pts", "Fears <script>bees</script>");
  expect(page.find("button, input, select, a, script").texts).toEqual([]);
});
