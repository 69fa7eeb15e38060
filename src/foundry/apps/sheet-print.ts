/** A character as a page for paper. It is a document of its own, so that none of Foundry's styles reach it. */
import { knownActorName } from "../../client/screens/sheet";
import { printView } from "../../views/sheets/print";
import { characterOf } from "../../world/character";
import { templatePath } from "../../world/system";
import { t } from "../core/notifications";
import { read, world } from "../readers/world";

const FRAME_ID = "s12-print";

function pageOf(actor: Actor.Implementation, name: string): Promise<string> {
  const figure = read.actor(actor);
  const view = printView(t, characterOf(world, figure), knownActorName(world), figure.source);
  return foundry.applications.handlebars.renderTemplate(templatePath("sheets/print"), { name, view });
}

/** From a frame, since Foundry's desktop app opens no windows. It stays until the next, as printing may outlast the call. */
export async function printSheet(actor: Actor.Implementation, name: string, host: Document): Promise<void> {
  const srcdoc = await pageOf(actor, name);
  const frame = Object.assign(host.createElement("iframe"), { id: FRAME_ID, srcdoc, inert: true });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  host.getElementById(FRAME_ID)?.remove();
  host.body.append(frame);
}

/** The same page as a file, for where the print dialog does not open. */
export async function saveSheet(actor: Actor.Implementation, name: string, host: Document): Promise<void> {
  const href = `data:text/html;charset=utf-8,${encodeURIComponent(await pageOf(actor, name))}`;
  Object.assign(host.createElement("a"), { href, download: `${name}.html` }).click();
}
