export const directoryTables = ``;
