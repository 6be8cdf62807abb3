/** Something that the person at the terminal can put right. It is shown as it is, with no stack trace. */
export class SetUpError extends Error {}
