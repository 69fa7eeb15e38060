/** A failure that the user can put right. The launcher prints its message without a stack. */
export class ToolError extends Error {
  override name = "ToolError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function refuseArguments(command: string, args: string[]): void {
  if (args.length > 0) throw new ToolError(`"${command}" takes no arguments, but was given: ${args.join(" ")}`);
}
