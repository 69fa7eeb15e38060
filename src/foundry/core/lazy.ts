import { refusal } from "./notifications";

/**
 * Awaits an `import()` of code that loads on first use. That fails when the connection has dropped, or when the system
 * has been updated under an open tab. A browser may remember the failure, so the message asks for a reload.
 */
export async function loaded<Module>(module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (error) {
    console.warn(error);
    throw refusal("notLoaded");
  }
}
