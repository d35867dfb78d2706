import { mountScreen } from '../../extension/client/mount.ts';
import { Dashboard } from '../../extension/dashboard/shell/dashboard.tsx';

void mountScreen(Dashboard);
