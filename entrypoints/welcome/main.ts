import { mountScreen } from '../../extension/ui/mount.ts';
import { Welcome } from '../../extension/dashboard/welcome/welcome.tsx';

void mountScreen(Welcome);
