import type { Command } from 'commander';
import { DRIVER } from '../../assignments/higher-lower/assignment.ts';
import { dodonaExercise, dodonaText } from '../../assignments/higher-lower/dodona/exercise.ts';
import { pythonSources } from '../../node/python.ts';
import { defineFolderCommand } from '../folder-command.ts';
import type { Session } from '../session.ts';

export function define(command: Command, session: Session): void {
  defineFolderCommand(command, session, {
    text: dodonaText[session.language],
    example: 'hoger-lager',
    contents: () => dodonaExercise(pythonSources(DRIVER)['model.py'] ?? '', session.language),
  });
}
