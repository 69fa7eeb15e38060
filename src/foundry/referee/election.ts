/** Which tab is the referee: of the active GM's tabs, the one with the latest term. */
import { resume } from "../../referee/resume";
import { notifyingErrors } from "../core/notifications";
import { world } from "../readers/world";
import { carryOut } from "../writes/writer";
import { type ElectionMessage, send } from "./channel";
import { enqueue } from "./queue";

/** How long a spare tab waits for the referee to claim a piece of work. */
const STANDBY_MS = 1500;
/** How long a new referee listens for others at work, as it knows of any or not. */
const LISTEN_MS = { alone: 250, relieving: 1000 };
/** A tab that is still at work keeps saying so. One that falls silent has been closed. */
const HEARTBEAT_MS = 500;
const SILENCE_MS = 4000;

const TAB = foundry.utils.randomID();

let term = 0;
let standby = false;
let isCandidate = false;
/** For each term of this tab's that has yet to begin, what to do with another tab's answer. */
const handovers = new Map<number, (tab: string, done: boolean) => void>();
const leftToReferee = new Map<string, { work: () => void; timer: ReturnType<typeof setTimeout> }>();

export function isReferee(): boolean {
  return isCandidate && game.user.isActiveGM && !standby;
}

/** Resolves once every other tab has finished what it had in hand. Two referees would overwrite each other. */
function handover(mine: number, listenMs: number): Promise<void> {
  const working = new Set<string>();
  const finished = new Set<string>();
  const listened = new Promise((resolve) => setTimeout(resolve, listenMs));
  return new Promise<void>((resolve) => {
    let silence: ReturnType<typeof setTimeout> | undefined;
    const check = async (): Promise<void> => {
      await listened;
      if ([...working].every((tab) => finished.has(tab))) resolve();
    };
    handovers.set(mine, (tab, done) => {
      (done ? finished : working).add(tab);
      clearTimeout(silence);
      silence = setTimeout(resolve, SILENCE_MS);
      void check();
    });
    void check();
  }).finally(() => handovers.delete(mine));
}

function becomeReferee(): void {
  const relieving = standby || game.users.some((user) => user.isGM && user.active && user !== game.user);
  // The fraction breaks a tie.
  term = Math.max(term + 1, Date.now()) + Math.random();
  isCandidate = true;
  standby = false;
  const handedOver = handover(term, LISTEN_MS[relieving ? "relieving" : "alone"]);
  send({ claim: "", term });
  void notifyingErrors(() => enqueue(() => handedOver.then(() => (isReferee() ? carryOut(resume(world)) : undefined))));
}

/** For when the world is ready, and whenever someone comes or goes. */
export function checkElection(): void {
  if (!game.user.isActiveGM) isCandidate = standby = false;
  else if (!isCandidate) becomeReferee();
}

function takeOver(): void {
  const left = [...leftToReferee.values()];
  leftToReferee.clear();
  for (const { timer } of left) clearTimeout(timer);
  if (!game.user.isActiveGM) return;
  if (standby) becomeReferee();
  for (const { work } of left) work();
}

/** Starts work that all the active GM's tabs know by this name, in one of them. */
export function claimWork(name: string, work: () => void): void {
  if (isReferee()) {
    send({ claim: name, term });
    work();
  } else if (isCandidate && !leftToReferee.has(name)) {
    leftToReferee.set(name, { work, timer: setTimeout(takeOver, STANDBY_MS) });
  }
}

/** Hooks fire on every client and are not awaited, so their writes go to the one referee's queue. */
export function asReferee(work: () => Promise<void>): void {
  const start = (): void => void notifyingErrors(() => enqueue(work));
  if (isReferee()) {
    start();
  } else if (isCandidate) {
    // Nothing tells a spare tab that the referee's tab has been closed.
    const rollCall = foundry.utils.randomID();
    claimWork(rollCall, start);
    send({ rollCall });
  }
}

function yieldTo(yieldsTo: number): void {
  const report = (done: boolean): void => {
    send({ tab: TAB, yieldsTo, done });
  };
  const heartbeat = setInterval(report, HEARTBEAT_MS, false);
  report(false);
  void enqueue(() => Promise.resolve()).then(() => {
    clearInterval(heartbeat);
    report(true);
  });
}

function hearOwnClaim(name: string, claimed: number): void {
  clearTimeout(leftToReferee.get(name)?.timer);
  leftToReferee.delete(name);
  if (claimed > term) {
    term = claimed;
    standby = true;
    yieldTo(claimed);
  } else if (claimed < term && isReferee()) {
    send({ claim: "", term });
  }
}

export function onElectionMessage(message: ElectionMessage, sender: User.Implementation): void {
  if (!sender.isGM || !game.user.isGM) return;
  if ("yieldsTo" in message) {
    handovers.get(message.yieldsTo)?.(message.tab, message.done);
  } else if ("rollCall" in message) {
    if (isReferee()) send({ claim: message.rollCall, term });
  } else if (sender === game.user) {
    hearOwnClaim(message.claim, message.term);
  } else if (message.claim === "") {
    yieldTo(message.term);
  }
}
