import { forgetListings } from '../store/listings.ts';
import { refreshModels } from './labels.ts';
import { forgetPreferences } from './preferences.ts';
import { publish } from './publish.ts';

/** Whatever holds the user's data in memory, here or on a screen, drops it on the topic `erased`. */
export async function afterErase(): Promise<void> {
  forgetListings();
  forgetPreferences();
  await refreshModels();
  publish('erased', 'connection', 'crawls', 'destinations', 'directory', 'labels', 'models', 'preferences');
}
