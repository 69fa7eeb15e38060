/** How a probe says that Foundry did not do as the system expects. */
import { t } from "../core/notifications";

const PATIENCE_SECONDS = 15;
const POLL_MS = 25;

/** This world cannot tell either way. `key` is below `systemCheck.skip` in the language file. */
export class Skip extends Error {
  constructor(key: "noMap" | "noTokens" | "unviewed" | "inUse") {
    super(t(`systemCheck.skip.${key}`));
  }
}

/** `what` is code, so it is not translated. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  const [was, wanted] = [found, expected].map((value) => (value === undefined ? "undefined" : JSON.stringify(value)));
  if (was !== wanted) throw new Error(t("systemCheck.differs", { what, was: was ?? "", wanted: wanted ?? "" }));
}

export function present<Value>(what: string, value: Value | null | undefined | false): Value {
  if (value === null || value === undefined || value === false) throw new Error(t("systemCheck.missing", { what }));
  return value;
}

/** For what Foundry does without handing back a promise. */
export async function eventually<Value>(what: string, look: () => Value | null | undefined | false): Promise<Value> {
  const deadline = Date.now() + (PATIENCE_SECONDS * 1000) / 2;
  while (!look() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return present(what, look());
}

/** A call that never answers must not hold up the others, nor the clearing up. */
export async function inTime(work: () => unknown): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((_resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Error(t("systemCheck.late", { seconds: PATIENCE_SECONDS })));
    }, PATIENCE_SECONDS * 1000);
  });
  try {
    await Promise.race([late, Promise.resolve().then(work)]);
  } finally {
    clearTimeout(timer);
  }
}
