import { answerBrowser, frame } from '../daemon/native-messaging.ts';
import { dataHome } from '../paths.ts';

process.stdout.write(frame(await answerBrowser(process.stdin, dataHome())));
