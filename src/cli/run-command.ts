import type { Command } from 'commander';
import { errorMessage } from '#server/platform/operator-error.ts';

/** Runs what the command line asks for. A failure ends in one sentence, without a trace. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    console.error(errorMessage(error).replace(/\.?$/, '.'));
    process.exit(1);
  }
}
