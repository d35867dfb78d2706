/** The classes of the lodging model, in the order in which the popup and the menu offer them. */
export const LABEL_KINDS = ['official', 'third-party', 'list', 'booking-engine', 'other'] as const;
