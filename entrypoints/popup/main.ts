import { mountScreen } from '../../extension/ui/mount.ts';
import { Popup } from '../../extension/popup/popup.tsx';

void mountScreen(Popup);
