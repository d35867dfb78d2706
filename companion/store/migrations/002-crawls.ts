export const crawlTables = ``;
