import type { Command } from 'commander';
import { MODEL } from '../../assignments/houses/assignment.ts';
import { examFiles, examText } from '../../assignments/houses/exam-files.ts';
import { csharpSource } from '../../node/csharp.ts';
import { defineFolderCommand } from '../folder-command.ts';
import type { Session } from '../session.ts';

export function define(command: Command, session: Session): void {
  defineFolderCommand(command, session, {
    text: examText[session.language],
    example: 'huizen',
    contents: () => examFiles(csharpSource(MODEL), session.language),
  });
}
