import { Command } from 'commander';
import { release } from '#server/platform/package-files.ts';
import { demoCommand } from './demo.ts';
import { runCommand } from './run-command.ts';
import { doctorCommand } from './doctor.ts';
import { serveCommand } from './serve.ts';
import { usersCommand } from './users.ts';

const program = new Command('broadsheet')
  .description('A self-hosted online newspaper.')
  .version(release)
  .addCommand(demoCommand())
  .addCommand(serveCommand())
  .addCommand(usersCommand())
  .addCommand(doctorCommand());

await runCommand(program);
