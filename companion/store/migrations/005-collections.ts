export const collectionTables = ``;
