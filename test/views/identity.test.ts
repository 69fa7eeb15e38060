import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { planAttack } from "../../src/rules/attack/plan";
import { withoutSecrets } from "../../src/views/attack/knowledge";
import { dicePurpose } from "../../src/views/dice";
import { identityOf } from "../../src/views/identity";
import { plan } from "../rules/support";
import { t } from "./translate";

const STRANGER = { owned: false, open: false, tierUnclear: false, gone: false, unhidden: false, unnamed: false };

const identity = (figure: object, viewer: object) =>
  identityOf(
    t,
    { token: "T", name: "Assassin", img: "assassin.svg", hidden: false, ...figure },
    { ...STRANGER, ...viewer },
    "unseen.svg",
  );

test("the hidden have no name, picture, tier or numbers, even for an Observer, until they are shown", () => {
  expect(identity({ hidden: true }, { open: true })).toMatchObject({
    name: "Someone unseen",
    img: "unseen.svg",
    concealed: true,
    open: false,
    tierUnclear: true,
  });
  for (const viewer of [{ unhidden: true }, { owned: true }])
    expect(identity({ hidden: true }, viewer)).toMatchObject({ name: "Assassin", concealed: false });
});

test("whoever was out of the players' sight stays unseen on that card", () => {
  const figure = { hidden: true, outOfSight: true };
  expect(identity(figure, { unhidden: true })).toMatchObject({ name: "Someone unseen", concealed: true });
  expect(identity(figure, { owned: true }).name).toBe("Assassin");
});

test("a token that keeps its name to itself still shows its picture", () => {
  expect(identity({}, { unnamed: true })).toMatchObject({ name: "A stranger", img: "assassin.svg", named: false });
  expect(identity({}, { unnamed: true, open: true }).name).toBe("Assassin");
});

test("a closed sheet's Defense Maneuver changes nothing in the dialog's plan", () => {
  const choices = { surprised: ["inCombat"] };
  const shown = (defenseManeuver: boolean, open: boolean) => {
    const real = plan({ target: { defenseManeuver }, choices });
    return planAttack(withoutSecrets(real.situation, [{ open, tierUnclear: false }]), real.choices);
  };
  expect(shown(true, false)).toEqual(shown(false, false));
  expect([shown(true, true), shown(false, true)].map(({ targets }) => targets[0]?.needs)).toEqual([12, 15]);
});

test("every die that the rules ask for can say what it is for", () => {
  const rules = readdirSync("src/rules", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(`src/rules/${file}`, "utf8"));
  const asking = /(?:roll(?:For|Shared)\(\w+, (?:subPurpose\()?|\bdiceSource\()"(\w+)/g;
  const asked = [...rules.join().matchAll(asking)].map(([, purpose]) => purpose);
  expect(asked.length).toBeGreaterThan(15);
  for (const key of [...asked, "own", "theirs", "breakfall", "stand"])
    expect(dicePurpose(t, "Blast", `${key}:0`)).toMatch(/^Blast: \w/);
  expect(dicePurpose(t, "Blast", "damage/2", identity({ hidden: true }, {}))).toBe(
    "Blast: damage or effect (Someone unseen)",
  );
});
