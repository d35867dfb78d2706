import { mountScreen } from '../../extension/ui/mount.ts';
import { Dashboard } from '../../extension/dashboard/dashboard.tsx';

void mountScreen(Dashboard);
