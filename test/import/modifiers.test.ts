import { describe, expect, test } from "vitest";
import { MODIFIERS } from "../../src/rules/powers/modifiers";
import { entriesOf } from "../../src/rules/powers/registry";
import { adder, imported, modifier, power, SIXTH, skill, stat } from "./hdc";
import { played } from "./standing";

const worth = (what: string, BASECOST: number, more = {}, ...inner: string[]) =>
  modifier(what, { BASECOST, LEVELS: 0, ...more }, ...inner);
const blast = (...inner: string[]) => power("ENERGYBLAST", { LEVELS: 8, INPUT: "ED" }, ...inner);
const armor = (...inner: string[]) => power("ARMOR", { PDLEVELS: 10, EDLEVELS: 10 }, ...inner);
const SKILLS = [skill("POWERSKILL", { NAME: "Magic", CHARACTERISTIC: "INT", LEVELS: 3 })];
const importing = (edition: number, ...POWERS: string[]) =>
  imported({ ...(edition === 6 && { template: SIXTH }), POWERS, SKILLS });

describe.each([5, 6])("in edition %i", (edition) => {
  const own = entriesOf(MODIFIERS).filter(({ heroDesigner }) => heroDesigner.length > 0);

  test.each(own)("$key is found by its XMLID, and takes the file's value", ({ key, heroDesigner: [xmlid], goesOn }) => {
    const options = {
      requiresRoll: { OPTIONID: "11" },
      extraTime: { OPTIONID: "FULL" },
      avad: { INPUT: "Flash Defense" },
    };
    const bought = worth(xmlid, -1.75, options[key as keyof typeof options]);
    const holder = goesOn.includes("attack")
      ? blast(bought)
      : goesOn.includes("defense")
        ? armor(bought)
        : stat("STR", 9, {}, bought);
    const { keys, limitations } = played(importing(edition, holder));
    expect(keys).toEqual([key]);
    // An area is an advantage whatever the file says.
    expect(limitations).toBe(key === "areaOfEffect" && edition === 6 ? 0 : 1.75);
  });
});

// prettier-ignore
test.each<[string, number, string, object]>([
  ["knockback by half again", 5, blast(worth("DOUBLEKB", 0.5, { OPTIONID: "ONEANDAHALFTIMES" })), { knockbackFactor: 1.5, activePoints: 60 }],
  ["Armor Piercing twice", 6, blast(worth("ARMORPIERCING", 0, { LEVELS: 2 })), { piercingLevels: 2, activePoints: 60 }],
  ["a STUN multiplier", 5, blast(worth("DECREASEDSTUNMULTIPLIER", 0, { LEVELS: 2 })), { stunMultiplierBonus: -2, limitations: 0.5 }],
  ["a range in inches", 5, blast(worth("LIMITEDRANGE", -0.25, { COMMENTS: '10"' })), { maxRange: 20 }],
  ["a range in metres", 6, blast(worth("LIMITEDRANGE", -0.25, { INPUT: "30m" })), { maxRange: 30 }],
  ["a thrown weapon", 6, power("HKA", { LEVELS: 1, INPUT: "PD" }, worth("RANGED", 0.25, { OPTIONID: "RANGEBASEDONSTR" })), { ranged: true, maxRange: 16 }],
  ["no STR bonus", 5, power("HKA", { LEVELS: 1, INPUT: "PD" }, worth("NOSTRBONUS", -0.5)), { addsStr: false, realCost: 10 }],
  ["Standard Effect", 6, power("ENERGYBLAST", { LEVELS: 8, INPUT: "ED", USESTANDARDEFFECT: "Yes" }), { standardEffect: true }],
  ["an NND's defense", 5, blast(worth("NND", 1, { OPTION_ALIAS: "[Standard]", COMMENTS: "holding breath" })), { nnd: true, nndDefense: "holding breath" }],
  ["All Or Nothing", 6, blast(worth("AVAD", 1.5, { INPUT: "Power Defense" }, adder("NND", { BASECOST: -0.5 }))), { keys: ["nnd"], activePoints: 80 }],
  ["a skill roll, 5th", 5, blast(worth("REQUIRESASKILLROLL", -0.5, { OPTIONID: "BASICRSR", ROLLALIAS: "Magic" }, adder("MINUS1PER20", { BASECOST: 0.25 }))), { activation: 12, limitations: 0.25 }],
  ["a skill roll with no penalty", 5, blast(worth("REQUIRESASKILLROLL", -0.5, { ROLLALIAS: "Skill", COMMENTS: "Magic" }, adder("NOAPPENALTY"))), { activation: 14 }],
  ["a skill roll, 6th", 6, blast(worth("REQUIRESASKILLROLL", -1, { OPTIONID: "SKILL1PER5", COMMENTS: "Magic Roll" }, adder("EVERYPHASE"))), { activation: 6, roll: { everyPhase: true } }],
  ["a PER roll", 6, blast(worth("REQUIRESASKILLROLL", -0.5, { OPTIONID: "PER" })), { activation: 7 }],
  ["an Activation Roll", 5, blast(worth("ACTIVATIONROLL", -0.5, { OPTIONID: "14" })), { activation: 14 }],
  ["Concentration", 5, blast(worth("CONCENTRATION", -0.5, { OPTIONID: "ZERO" })), { concentration: "zero" }],
  ["Side Effects", 6, blast(worth("SIDEEFFECTS", -0.5, { OPTIONID: "MAJOR" }, worth("ALWAYSOCCURS", 1))), { sideEffects: { dice: 6, always: true }, limitations: 1 }],
  ["clips", 6, blast(worth("CHARGES", -0.5, { OPTIONID: "EIGHT" }, adder("CLIPS", { BASECOST: 0.5, LEVELS: 2, ALIAS: "8 clips" }))), { charges: { count: 8, clips: 8 }, activePoints: 40 }],
  ["continuing charges", 5, armor(worth("CHARGES", -2, { OPTIONID: "ONE" }, adder("CONTINUING", { BASECOST: 1.25, OPTIONID: "TWENTYMINUTES" }))), { charges: { seconds: 1200 }, active: false }],
  ["END to activate", 6, armor(worth("COSTSEND", -0.25, { OPTIONID: "ACTIVATE" })), { costsEnd: "toActivate", end: 3 }],
  ["half END for what cost none", 6, armor(worth("COSTSEND", -0.25, { OPTIONID: "HALFEND" })), { end: 1, activePoints: 30, active: false }],
  ["a Selective area", 6, blast(worth("AOE", 0, { OPTIONID: "RADIUS", LEVELS: 8 }, adder("SELECTIVETARGET", { BASECOST: 0.25 }))), { rollsForEach: "chosen", size: 8, activePoints: 70 }],
  ["a Nonselective area", 5, blast(worth("AOE", 1, { OPTIONID: "RADIUS" }, adder("NONSELECTIVETARGET", { BASECOST: -0.25 }))), { rollsForEach: "all", activePoints: 70, limitations: 0 }],
  ["an Accurate hex", 5, blast(worth("AOE", 0.5, { OPTIONID: "HEX" }, adder("ACCURATE", { BASECOST: 0.25 }))), { accurate: true, area: false }],
  ["a doubled radius", 5, blast(worth("AOE", 1, { OPTIONID: "RADIUS" }, adder("DOUBLEAREA", { LEVELS: 1, LVLCOST: 0.25, LVLVAL: 1 }))), { size: 16, activePoints: 90 }],
  ["a slow explosion", 5, blast(worth("EXPLOSION", 0.5, { OPTIONID: "NORMAL", LEVELS: 2 })), { shape: "explosion", size: 32, activePoints: 70 }],
  ["a Damage Shield, 5th", 5, blast(worth("DAMAGESHIELD", 0.5), worth("CONTINUOUS", 1)), { damageShield: true, active: false, end: 10 }],
  ["a Damage Shield, 6th", 6, blast(worth("AOE", 0, { OPTIONID: "SURFACE", LEVELS: 2 }, adder("DAMAGESHIELD"))), { keys: ["damageShield"], activePoints: 50 }],
  ["Ablative", 6, armor(worth("ABLATIVE", -0.5, { OPTIONID: "BODYONLY" })), { ablative: "body" }],
  ["Ablative by STUN", 5, armor(worth("ABLATIVE", -1, { OPTIONID: "BODYORSTUN" })), { ablative: "bodyOrStun" }],
  ["a limited type", 6, armor(worth("ONLYAGAINSTLIMITEDTYPE", -0.5, { OPTION_ALIAS: "Common attack", COMMENTS: "Fire" })), { onlyAgainst: "Fire" }],
  ["a Limited Power", 5, armor(worth("LIMITEDPOWER", -1, { OPTION_ALIAS: "Only Works Against Cold Attacks" })), { onlyAgainst: "Cold", active: true }],
  ["a custom limitation", 5, armor(worth("MODIFIER", -0.5, { ALIAS: "Only vs. lasers" })), { onlyAgainst: "lasers" }],
])("%s is played", (_, edition, entry, expected) => {
  const result = importing(edition, entry);
  expect(played(result)).toMatchObject(expected);
  expect(result.report[1].verdict).toBe("automated");
});

test.each([
  ["PHASE", "delayedPhase"],
  ["FULL", "fullPhase"],
  ["SEGMENT", "extraSegment"],
  ["EXTRA", "extraPhase"],
  ["TURN", "turn"],
  ["1MINUTE", "minute"],
  ["20MINUTES", "twentyMinutes"],
  ["1HOUR", "hour"],
  ["1DAY", null],
])("Extra Time of %s", (OPTIONID, extraTime) => {
  const result = importing(6, blast(worth("EXTRATIME", -1, { OPTIONID })));
  expect([played(result).extraTime, result.report[1].verdict]).toEqual([
    extraTime,
    extraTime ? "automated" : "partial",
  ]);
});

test("a Linked power points at its item, also by its compound power's ID", () => {
  const flash = (LINKED_ID: number) =>
    power("FLASH", { NAME: "Glare", LEVELS: 2 }, worth("LINKED", -0.5, { LINKED_ID }));
  const bolt = power("ENERGYBLAST", { ID: 7, LEVELS: 8 });
  expect(played(importing(5, flash(7), bolt)).linkedTo).toBe("1");
  expect(played(importing(5, power("COMPOUNDPOWER", { ID: 3 }, flash(3), bolt))).linkedTo).toBe("1");
  expect(importing(5, flash(8), bolt).report[1]).toMatchObject({
    verdict: "partial",
    remarks: ["Left to you: LINKED."],
  });
});

test("a power draws on an Endurance Reserve, or says that there is none", () => {
  const drawing = power("ENERGYBLAST", { LEVELS: 8, INPUT: "ED", USE_END_RESERVE: "Yes" });
  const result = importing(5, drawing, power("ENDURANCERESERVE", { LEVELS: 50 }));
  expect([played(result).usesEndReserve, result.report[1].verdict]).toEqual([true, "automated"]);
  expect(importing(5, drawing).report[1].verdict).toBe("partial");
});

test("a value that the fields give is left to follow them", () => {
  const { modifiers } = played(importing(5, blast(worth("BEAM", -0.25), worth("GESTURES", -0.75))));
  expect(modifiers.map(({ value }: any) => value)).toEqual([null, -0.75]);
});

describe("what is not played is stored by name, and reported", () => {
  // prettier-ignore
  test.each<[string, string, string, object]>([
    ["an unknown advantage", blast(worth("STICKY", 0.5, { ALIAS: "Sticky" })), "Sticky", { activePoints: 60, damageAdvantages: 0.5 }],
    ["one that adds no damage", blast(worth("MEGASCALE", 0, { LEVELS: 1 })), "MEGASCALE", { activePoints: 50, damageAdvantages: 0 }],
    ["an attack's limited targets", blast(worth("LIMITEDPOWER", -1, { ALIAS: "Limited", OPTION_ALIAS: "Only vs undead" })), "Limited: Only vs undead", { realCost: 20 }],
    ["a modifier's adder", blast(worth("FOCUS", -1, { OPTIONID: "OAF" }, adder("MOBILITY", { BASECOST: -0.5, OPTION_ALIAS: "Bulky" }))), "MOBILITY: Bulky", { realCost: 16 }],
    ["a power's adder", power("FLIGHT", { LEVELS: 10 }, adder("POSITIONSHIFT", { BASECOST: 5 })), "POSITIONSHIFT", { activePoints: 25 }],
    ["an attribute", power("FORCEWALL", { LEVELS: 8, PDLEVELS: 8, HEIGHTLEVELS: 2 }), "height 2", { activePoints: 24 }],
    ["a compound power's attribute", power("COMPOUNDPOWER", { QUANTITY: 2 }, blast()), "quantity 2", { activePoints: 40 }],
    ["a power's option", power("MISSILEDEFLECTION", { BASECOST: 5, OPTIONID: "THROWN", OPTION_ALIAS: "Thrown Objects" }), "Thrown Objects", { activePoints: 5 }],
    ["a roll of Luck", blast(worth("REQUIRESASKILLROLL", -1, { ALIAS: "Luck", OPTIONID: "ONELUCK" })), "Luck", { roll: null }],
  ])("%s", (_, entry, name, expected) => {
    const result = importing(5, entry);
    expect(played(result)).toMatchObject(expected);
    expect(played(result).modifiers.at(-1)).toMatchObject({ key: "custom", values: { name } });
    expect(result.report[1]).toMatchObject({ verdict: "partial", remarks: [`Left to you: ${name}.`] });
  });

  test("a known modifier on a power that it does not suit", () => {
    const result = importing(5, power("FLIGHT", { LEVELS: 10 }, worth("INVISIBLE", 0.5, { ALIAS: "Silent" })));
    expect(result.report[1]).toMatchObject({ verdict: "partial", remarks: ["Left to you: Silent."] });
  });

  test("a skill that its owner lacks", () => {
    const result = importing(5, blast(worth("REQUIRESASKILLROLL", -0.5, { ROLLALIAS: "Alchemy" })));
    expect(result.report[1]).toMatchObject({ verdict: "partial", remarks: [expect.stringContaining("“Alchemy”")] });
  });
});
