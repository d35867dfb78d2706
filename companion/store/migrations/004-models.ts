export const modelTables = ``;
