/** What a form held when it was sent, so that a step which is refused later can be shown, and opened again. */
export interface Typing {
  /** As a person reads it. */
  typed: { label: string; text: string }[];
  form?: { address: string; draftName: string; values: Record<string, unknown>; base: Record<string, unknown> };
  /** The id of the refused step that it mends. */
  replaces?: string;
}
