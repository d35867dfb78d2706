import { mountScreen } from '../../extension/client/mount.ts';
import { Welcome } from '../../extension/dashboard/welcome/welcome.tsx';

void mountScreen(Welcome);
