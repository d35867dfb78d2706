import { mountScreen } from '../../extension/client/mount.ts';
import { Popup } from '../../extension/popup/popup.tsx';

void mountScreen(Popup);
