import { answerBrowser, frame } from '../daemon/native-messaging.ts';
import { thisMachine } from '../install/machine.ts';
import { startForBrowser } from '../install/start-task.ts';

const machine = thisMachine();
const start = (browser: string) => startForBrowser(machine, browser);
process.stdout.write(frame(await answerBrowser(process.stdin, machine.dataHome, start)));
