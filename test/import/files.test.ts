import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CAUSES, MOST_BYTES } from "../../src/import/failure";
import { GUESSES, NOTES, SHORTFALLS } from "../../src/import/remarks";
import { characteristicLimits } from "../../src/rules/character/characteristics";
import { readNumber, STORED_LIMITS } from "../../src/rules/core/limits";
import { KINDS } from "../../src/rules/powers/attack-kinds";
import { misfits } from "../../src/rules/powers/fields";
import { MODIFIERS } from "../../src/rules/powers/modifiers";
import { POWER_KINDS } from "../../src/rules/powers/power-kinds";
import { readPower } from "../../src/rules/powers/read-power";
import { answer } from "../../tools/adjudicate/answer";
import { say } from "../../tools/texts";
import { group, hdc, imported, itemOf, lineOf, modifier, notes, PICTURE, power, read, saved, ZEPHYR } from "./hdc";

const TEXT = hdc(ZEPHYR);
const utf8 = (text: string) => Buffer.from(text);
const little = (text: string) => Buffer.from(text, "utf16le");
const causeOf = (bytes: Uint8Array) => (read(bytes) as any).cause;

test.each(
  Object.entries({
    "UTF-16BE without a mark": little(TEXT).swap16(),
    "UTF-16LE": little(`\ufeff${TEXT}`),
    "UTF-16LE without a mark": little(TEXT),
    "UTF-8 that declares UTF-16": utf8(TEXT),
    "UTF-8 with a mark": utf8(`\ufeff${TEXT}`),
    "Latin-1 that declares Latin-1": Buffer.from(TEXT.replace("UTF-16", "ISO-8859-1"), "latin1"),
    "no declaration": utf8(TEXT.replace(/^.*\n/, "")),
    "a declaration that is malformed": utf8(TEXT.replace('version="1.0" encoding="UTF-16"', "encoding=unicode")),
    "old Mac line ends": utf8(TEXT.replaceAll("\n", "\r")),
    "leading blank lines": saved(`\n \n\t${TEXT}`),
    "padding at the end": utf8(`${TEXT}\0\0\x1a`),
  }),
)("%s gives the same character", (_, bytes) => {
  expect(read(bytes)).toEqual(imported(ZEPHYR));
});

test("letters that are not in the file's encoding are pointed out", () => {
  const result: any = read(Buffer.from(hdc({ name: "Zoë" }), "latin1"));
  expect(result.name).toBe("Zo\ufffd");
  expect(result.report[0]).toMatchObject({ verdict: "guessed", remarks: [say("remark.unreadableLetters")] });
});

describe("a file that gives nothing names the cause", () => {
  test("wherever it is cut, even within a character", () => {
    for (const whole of [saved(TEXT.trim()), utf8(TEXT.trim())]) {
      for (let length = 120; length < whole.length; length += 7)
        expect(causeOf(whole.subarray(0, length))).toBe("truncated");
    }
    expect(["<?xml vers", '<?xml version="1.0"?>\n<CHAR'].map(utf8).map(causeOf)).toEqual(["truncated", "truncated"]);
  });

  test.each([
    ["empty", utf8(" \r\n")],
    ["notHdc", utf8('{"name": "Zephyr"}')],
    ["notHdc", Buffer.from(PICTURE, "base64")],
    ["notHdc", utf8("<!DOCTYPE html><html><p>Not found<br></html>")],
    ["notCharacter", utf8("<PREFAB><POWERS /></PREFAB>")],
    ["tooLarge", new Uint8Array(MOST_BYTES + 1)],
  ])("%s", (cause, bytes) => {
    expect(causeOf(bytes)).toBe(cause);
  });

  test("damage, by its line", () => {
    expect(read(saved(`\n${TEXT.replace("<SKILLS>", "<SKILLS <")}`))).toEqual({
      cause: "damaged",
      detail: String(TEXT.split("\n").indexOf("<SKILLS>") + 2),
    });
  });

  test("more than 200 levels, and not 200", () => {
    const nested = (levels: number) =>
      utf8(`<CHARACTER>${'<A B=">">'.repeat(levels - 1)}${"</A>".repeat(levels - 1)}</CHARACTER>`);
    expect([200, 201, 200_000].map(nested).map(causeOf)).toEqual([undefined, "tooDeep", "tooDeep"]);
    expect(causeOf(utf8(hdc({ info: [`<QUOTE><![CDATA[${"<b>".repeat(300)}]]></QUOTE>`] })))).toBeUndefined();
  });

  test("through adjudicate too", () => {
    expect(answer({ rule: "import", given: { file: "LICENSE" } })).toEqual({ error: say("failure.notStatBlock") });
  });
});

test("an entity that the file defines is never expanded", () => {
  const doctype = '<!DOCTYPE CHARACTER [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "package.json">]>';
  const text = hdc({ name: "NAME" }).replace("\n", doctype).replace('"NAME"', '"&b; &c; &amp; &#233;"');
  expect(read(utf8(text))).toMatchObject({ name: "&b; &c; & é" });
});

test("text arrives as it was typed, and the author's paths do not", () => {
  const typed = '<img src=x> & "{name}" $&';
  const image = `<IMAGE FilePath="C:\\Users\\someone\\me.png"><![CDATA[${PICTURE.replace(/.{40}/g, "$&\n")}]]></IMAGE>`;
  const text = hdc({ name: typed, POWERS: [power("constructor", { NAME: typed }, notes(typed))] });
  const result: any = read(
    saved(text.replace("</CHARACTER>", `${image}<RULES path="C:\\Users\\someone" /></CHARACTER>`)),
  );
  expect(result).toMatchObject({ name: typed, portrait: `data:image/png;base64,${PICTURE}` });
  expect(itemOf(result, typed).system.notes).toContain(typed);
  expect(JSON.stringify(result)).not.toContain("someone");
});

test("a portrait that is no picture is reported", () => {
  const result = imported({ IMAGE: [btoa("<svg />")] });
  expect([result.portrait, lineOf(result, "Portrait").verdict]).toEqual([null, "text"]);
});

test("what a list hands down does not grow with its square", () => {
  const sized = (count: number) => {
    const many = (make: (index: number) => string) => Array.from({ length: count }, (_, index) => make(index));
    const list = group(
      "LIST",
      { ID: 1, NAME: "x".repeat(10 * count) },
      ...many((index) => modifier(`M${1000 + index}`)),
    );
    return JSON.stringify(imported({ POWERS: [list, ...many(() => power("RKA", { PARENTID: 1, LEVELS: 1 }))] })).length;
  };
  expect(sized(600) / sized(60)).toBeLessThan(11);
});

test("every remark and cause has a text", () => {
  const sources = readdirSync("src/rules/powers", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(`src/rules/powers/${file}`, "utf8"));
  const ofReaders = sources.join().match(/(?<=\.guess\(")\w+/g)!;
  const keys = [
    ...[...GUESSES, ...NOTES, ...SHORTFALLS, ...ofReaders].map((code) => `remark.${code}`),
    ...CAUSES.map((cause) => `failure.${cause}`),
  ];
  for (const key of keys) expect(say(key)).toMatch(/\.$/);
});

describe("a mutated file gives a cause, or a character that can be stored", () => {
  const { points, ocv, extraPoints, levels, dcs } = STORED_LIMITS;
  const LIMITS: Record<string, typeof points> = {
    pd: points,
    ed: points,
    metres: points,
    reserve: points,
    running: points,
    ocv,
    dcv: ocv,
    bonus: ocv,
    dcs,
    extraPoints,
    count: levels,
    mass: STORED_LIMITS.load,
    load: STORED_LIMITS.load,
  };

  function expectFits(value: unknown, limits?: typeof points): void {
    if (typeof value === "number" && (limits ? readNumber(String(value), limits) === null : !Number.isFinite(value))) {
      expect.fail(`${value} does not fit ${JSON.stringify(limits)}`);
    }
    if (typeof value !== "object") return;
    const { values, ...rest } = { ...value } as any;
    const fields = "dice" in rest ? ((KINDS as any)[rest.kind]?.values ?? {}) : undefined;
    if (values) expect(misfits(fields ?? (MODIFIERS[rest.key] ?? POWER_KINDS[rest.kind])!.fields, values)).toEqual([]);
    for (const [key, inner] of Object.entries(rest)) expectFits(inner, LIMITS[key]);
  }

  function expectSound(bytes: Uint8Array): void {
    const result = read(bytes);
    if ("cause" in result) return void expect(CAUSES).toContain(result.cause);
    const { characteristics, ...system } = result.system;
    expectFits([system, result.items]);
    for (const [key, value] of Object.entries(characteristics)) expectFits(value, characteristicLimits(key as any));
    expect(result.items.map(({ name }) => name.trim())).not.toContain("");
    const attacks = result.items.flatMap((item) => (item.type === "attack" ? [readPower(item.system, 5, 10)] : []));
    expect(attacks.filter((each) => typeof each === "string")).toEqual([]);
  }

  test("in its bytes", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 4 })), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(fc.constantFrom(saved(TEXT), utf8(TEXT)), edits, (whole, changes) => {
      const cut = (bytes: Buffer, [at, length, added]: [number, number, Uint8Array]) =>
        Buffer.concat([bytes.subarray(0, at % bytes.length), added, bytes.subarray((at % bytes.length) + length)]);
      expectSound(changes.reduce(cut, whole));
    });
    fc.assert(property, { seed: 12, numRuns: 400 });
  });

  test("in its attributes", () => {
    const numbers = ["", "-7", "0", "0.3", "1e9", "-1e308", "NaN", "Infinity", "2,5", "5", "150"];
    const kinds =
      `HKA HANDTOHANDATTACK TELEKINESIS DRAIN FORCEWALL DAMAGERESISTANCE DAMAGENEGATION MENTALDEFENSE LUCK PD STR SIZE DEF
      RUNNING GROWTH COMPOUNDPOWER VPP MULTIPOWER NAKEDMODIFIER REGENERATION EXTRADC SKILL_LEVELS CUSTOMSKILL __proto__
      AOE EXPLOSION AUTOFIRE STRMINIMUM INCREASEDEND ACTIVATIONROLL ARMORPIERCING RESISTANT AVAD
      LIST SHRINKING ABSORPTION DUPLICATION ENDURANCERESERVE CHARGES LINKED LIMITEDRANGE EXTRATIME
      DARKNESS TRANSFER ENTANGLE FINDWEAKNESS LIGHTNING_REFLEXES_SINGLE DETECT UNLUCK COMBAT_LEVELS PENALTY_SKILL_LEVELS`.split(
        /\s+/,
      );
    const change = fc.oneof(
      fc.tuple(
        fc.constantFrom("LEVELS", "BASECOST", "PDLEVELS", "DC", "WEIGHT", "ID", "PARENTID", "OPTIONID", "OPTION_ALIAS"),
        fc.constantFrom(...numbers),
      ),
      fc.tuple(fc.constant("XMLID"), fc.constantFrom(...kinds)),
      fc.tuple(fc.constantFrom("NAME", "ALIAS", "INPUT"), fc.constantFrom("", " ", "\u00a0")),
    );
    const templates = fc.constantFrom(
      ...["Superheroic", "Heroic6E", "Vehicle", "Base6E", "AI"].map((name) => `builtIn.${name}.hdt`),
      "own",
    );
    const property = fc.property(
      templates,
      fc.array(fc.tuple(fc.nat(), change), { minLength: 15, maxLength: 60 }),
      (template, changes) => {
        const lines = hdc({ ...ZEPHYR, template }).split("\n");
        const entries = lines.flatMap((line, index) => (line.includes(" XMLID=") ? [index] : []));
        for (const [at, [name, value]] of changes) {
          const index = entries[at % entries.length];
          lines[index] = lines[index].replace(new RegExp(` ${name}="[^"]*"`), "").replace(" ", ` ${name}="${value}" `);
        }
        expect(read(utf8(lines.join("\n")))).toHaveProperty("items");
        expectSound(utf8(lines.join("\n")));
      },
    );
    fc.assert(property, { seed: 12, numRuns: 400 });
  });
});
