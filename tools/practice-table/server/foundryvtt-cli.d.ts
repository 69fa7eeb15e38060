declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    source: string,
    destination: string,
    options?: { transformEntry?: (entry: Record<string, unknown>) => false | undefined },
  ): Promise<void>;
}
