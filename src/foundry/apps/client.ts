import type { Client } from "../../client/client";
import { pickSpot, stopPicking } from "../canvas/pick";
import { loaded } from "../core/lazy";
import { notifyingErrors, warn } from "../core/notifications";
import { world } from "../readers/world";
import { announceVolley, askReferee } from "../referee/socket";
import { diceLanded, rollD6, showDice } from "../writes/dice";
import { post } from "../writes/post";
import { mayAttempt } from "../writes/system-hooks";
import { carryOut, write } from "../writes/writer";
import { openAttackDialog } from "./attack-dialog";
import { confirm } from "./confirm";
import { Prompt } from "./prompt";
import { openVolleyDialog } from "./volley";

/** This user's client, as Foundry provides it. */
export const client: Client = {
  world,
  write,
  carryOut,
  post,
  askReferee,
  announceVolley,
  mayAttempt,
  randomId: () => foundry.utils.randomID(),
  loaded,
  roll: rollD6,
  showDice,
  diceLanded,
  warn,
  inBackground: (work) => void notifyingErrors(work),
  confirm,
  prompt: (question) => Prompt.open(question),
  withdrawPrompt: (heading) => Prompt.withdraw(heading),
  pickSpot,
  stopPicking,
  openAttackDialog: (request, attackIds) => openAttackDialog(client, request, attackIds),
  openVolleyDialog: (request) => openVolleyDialog(client, request),
  openPoints: async (actor) => (await loaded(import("./points-window"))).PointsWindow.open(client, actor),
};
