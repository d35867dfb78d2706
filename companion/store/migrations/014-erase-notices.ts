export const eraseNotices = `
-- The time of an erase that this browser has not yet followed.
ALTER TABLE pairings ADD COLUMN erased_at INTEGER;
`;
