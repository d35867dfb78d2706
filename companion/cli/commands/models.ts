import type { Command } from 'commander';
import { defineClassCommands } from '../models/classes.ts';
import { defineExchangeCommands } from '../models/exchange.ts';
import { defineKeywordCommands } from '../models/keywords.ts';
import { defineLabelCommands } from '../models/labels.ts';
import { defineModelCommands } from '../models/models.ts';

export function define(command: Command): void {
  defineModelCommands(command.commandsGroup('Models:'));
  defineExchangeCommands(command);
  defineClassCommands(command.commandsGroup('Classes:'));
  defineLabelCommands(command.commandsGroup('Labels:'));
  defineKeywordCommands(command.commandsGroup('Keywords:'));
}
