/** The "System check" macro: tries what the system asks of Foundry, on temporary documents, and reports. */
import { type Finding, systemCheckReport } from "../../views/system-check";
import { refusal, t } from "../core/notifications";
import { failures, optional, reasonOf } from "../core/optional";
import { isReferee } from "../referee/election";
import { Fixtures } from "./fixtures";
import { clearUp } from "./leftovers";
import { inTime, Skip } from "./probe";
import { DOCUMENTS } from "./probes/documents";
import { FIGHT } from "./probes/fight";
import { MAP } from "./probes/map";
import { MOVEMENT } from "./probes/movement";
import { NOTES } from "./probes/notes";
import { POWERS } from "./probes/powers";
import { SETUP } from "./probes/setup";
import { WALLS } from "./probes/walls";
import { WELCOME } from "./probes/welcome";
import { WINDOWS } from "./probes/windows";
import { SystemCheckWindow } from "./window";

const PROBES = Object.entries({
  ...SETUP,
  ...DOCUMENTS,
  ...POWERS,
  ...MAP,
  ...WALLS,
  ...MOVEMENT,
  ...WINDOWS,
  ...NOTES,
  ...WELCOME,
  ...FIGHT,
});

let running = false;

async function attempt(name: string, work: () => unknown): Promise<Finding> {
  try {
    await work();
    return { name, verdict: "pass", reason: "" };
  } catch (error) {
    if (error instanceof Skip) return { name, verdict: "skip", reason: error.message };
    console.warn(name, error);
    return { name, verdict: "fail", reason: reasonOf(error) };
  }
}

async function tryAll(): Promise<Finding[]> {
  const fixtures = new Fixtures();
  const findings: Finding[] = [];
  const bar = optional("progress", () =>
    ui.notifications.info(t("systemCheck.running"), { progress: true, console: false }),
  );
  for (const [name, probe] of PROBES) {
    findings.push(await attempt(name, () => inTime(() => probe(fixtures))));
    optional("progress", () => bar?.update({ pct: findings.length / PROBES.length }));
  }
  fixtures.close();
  return [...findings, await attempt(t("systemCheck.clearUp"), clearUp)];
}

export async function systemCheck(): Promise<string> {
  if (!game.user.isGM) throw refusal("checkIsForGM");
  // Another client would play the fight, and keep its errors to itself.
  if (!isReferee()) throw refusal("checkIsForReferee", { name: game.users.activeGM?.name ?? "" });
  if (running) throw refusal("checkIsRunning");
  running = true;
  const findings = await tryAll().finally(() => (running = false));
  const view = systemCheckReport(t, {
    foundry: game.version,
    system: game.system.version,
    browser: navigator.userAgent,
    modules: game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`),
    findings,
    failures: [...failures],
  });
  // Windows may be the very thing that is broken.
  console.info(view.text);
  await SystemCheckWindow.open(view).catch((error: unknown) => {
    throw refusal("checkInConsole", { summary: view.summary, reason: reasonOf(error) });
  });
  return view.text;
}
