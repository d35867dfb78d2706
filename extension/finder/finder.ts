// The background loads this on first use: it brings the sources' clients and the directory's steps with it.
export { findPlaces } from '../../core/sources/areas.ts';
export { addPlace, areaOf, destinationOf } from './areas.ts';
export { checkListed } from './check-listed.ts';
export { download, removeDestination } from './download.ts';
export { entriesOfLabels } from './label-entries.ts';
