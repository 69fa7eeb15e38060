/**
 * The requests that this tab has made, while it waits for their answers. The asker prompts the referee to say what it
 * has in hand, because a browser slows the timers of a tab in the background but not its socket.
 */

export const PROMPT_MS = 4000;
/** Prompts are counted and not timed, so an asker whose own timers are slowed gives up no sooner. */
const MOST_UNANSWERED = 4;

export class Waiting<Answer> {
  private readonly requests = new Map<string, { settle: (answer: Answer) => void; unanswered: number }>();

  /** `prompt` asks whether the referee is still working on a request. */
  constructor(private readonly prompt: (request: string) => void) {}

  /** The answer, however long it takes, or "silence" once the referee has stopped saying that it is working on it. */
  for(request: string): Promise<Answer | "silence"> {
    return new Promise((resolve) => {
      const settle = (answer: Answer | "silence"): void => {
        clearInterval(timer);
        this.requests.delete(request);
        resolve(answer);
      };
      const state = { settle, unanswered: 0 };
      const timer = setInterval(() => {
        if (state.unanswered++ < MOST_UNANSWERED) this.prompt(request);
        else settle("silence");
      }, PROMPT_MS);
      this.requests.set(request, state);
    });
  }

  /** The referee has these requests in hand. */
  heardOf(requests: readonly string[]): void {
    for (const request of requests) {
      const state = this.requests.get(request);
      if (state) state.unanswered = 0;
    }
  }

  answer(request: string, answer: Answer): void {
    this.requests.get(request)?.settle(answer);
  }
}
