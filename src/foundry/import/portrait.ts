import { fingerprint } from "../../import/origin";
import { SYSTEM_ID } from "../../world/system";
import { t } from "../core/notifications";
import { originOf } from "./write";

const LONGEST_SIDE = 512;

/** Drawn afresh, so that only a small picture is stored, and nothing else that its bytes held. */
async function redrawn(address: string): Promise<string> {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const sheet = document.createElement("canvas");
  sheet.width = Math.max(1, Math.round(picture.width * scale));
  sheet.height = Math.max(1, Math.round(picture.height * scale));
  sheet.getContext("2d")?.drawImage(picture, 0, 0, sheet.width, sheet.height);
  return sheet.toDataURL("image/webp", 0.9);
}

/**
 * Foundry's server turns picture data into a file of the world, which it allows only to users who may upload.
 * So the portrait goes last and by itself, and only when the file's has changed. Returns what to tell the user.
 */
export async function setPortrait(
  actor: Actor.Implementation,
  portrait: string | null,
  isNew: boolean,
): Promise<string[]> {
  const origin = originOf(actor);
  if (!portrait || !origin || origin.portrait === fingerprint(portrait)) return [];
  if (!game.user.can("FILES_UPLOAD")) return [t("import.report.portraitBarred")];
  try {
    await actor.update({ img: await redrawn(portrait) });
  } catch {
    return [t("import.report.portraitRefused")];
  }
  await actor.setFlag(SYSTEM_ID, "origin", { ...origin, portrait: fingerprint(portrait) });
  // Every token and every card would carry a copy of a picture that was left as data.
  if (isNew && actor.img && !actor.img.startsWith("data:"))
    await actor.update({ prototypeToken: { texture: { src: actor.img } } });
  return [];
}
