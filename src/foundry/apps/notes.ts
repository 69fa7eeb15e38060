/** The chat messages that are not attacks. */
import { isMade, readCheck } from "../../rules/checks/check";
import { readFreeRoll } from "../../rules/checks/free";
import { readReport } from "../../rules/clock/report";
import { TIERS } from "../../rules/opponents";
import { isOneOf } from "../../rules/words";
import { checkView } from "../../views/check";
import { reportView } from "../../views/clock/report";
import { freeView } from "../../views/free";
import type { FreeRollData } from "../data/free";
import type { CheckData, ReportData } from "../data/messages";
import { reporting, t } from "../messages";
import { actorAt, tokenAt } from "../read/documents";
import { askReferee } from "../referee/socket";
import { identify } from "../secrets";
import { templatePath } from "../system";

const { renderTemplate } = foundry.applications.handlebars;

export async function drawReport({ report: stored }: ReportData, content: Element): Promise<void> {
  const report = readReport(stored);
  const view = report && reportView(t, report, (line) => identify({ ...line, token: line.who, img: "" }));
  content.innerHTML = await renderTemplate(templatePath("card/report"), { view });
}

export async function drawCheck(id: string, { check: stored, tier }: CheckData, content: Element): Promise<void> {
  const check = readCheck(stored);
  const roller = check && actorAt(check.actor);
  const token = check?.sizingUp && isMade(check) ? tokenAt(check.sizingUp) : null;
  const learned = token && isOneOf(TIERS, tier) ? { name: identify(token).name, tier } : null;
  const waiting = token !== null && !learned;
  const { open } = identify({ token: check?.actor ?? "", name: "", img: "", hidden: false });
  const view = check && checkView(t, check, open, learned);
  content.innerHTML = await renderTemplate(templatePath("card/check"), { view, waiting, canReveal: roller?.isOwner });
  content
    .querySelector("button")
    ?.addEventListener("click", () => void reporting(() => askReferee({ kind: "reveal", card: id })));
}

export async function drawFreeRoll({ roll: stored }: FreeRollData, content: Element): Promise<void> {
  const roll = readFreeRoll(stored);
  content.innerHTML = await renderTemplate(templatePath("card/free"), { view: roll && freeView(t, roll) });
}
