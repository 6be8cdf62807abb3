import { FairleadProcess } from './fairlead-process';

/** Runs a `fairlead` command to its end. */
export async function runFairlead(
  command: string[],
  env: Record<string, string>,
): Promise<{ code: number | null; output: string }> {
  const process = new FairleadProcess(command, env);
  return { code: await process.ended(), output: process.output };
}
