import { Command } from 'commander';
import { errorMessage } from '#server/platform/operator-error.ts';
import { release } from '#server/platform/package-files.ts';
import { demoCommand } from './demo.ts';
import { serveCommand } from './serve.ts';
import { usersCommand } from './users.ts';

const program = new Command('broadsheet')
  .description('A self-hosted online newspaper.')
  .version(release)
  .addCommand(demoCommand())
  .addCommand(serveCommand())
  .addCommand(usersCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(errorMessage(error).replace(/\.?$/, '.'));
  process.exit(1);
}
