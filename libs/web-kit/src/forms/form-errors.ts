import type { FieldError } from '@fairlead/contracts';
import { type FieldErrors, type ResolverResult, set, type UseFormReturn } from 'react-hook-form';
import { type Fields, isSame } from './merge';
import { fieldThatShows, type ShownFields } from './shown-fields';

interface PlacedError {
  path: string;
  message: string;
}

type Errors = Pick<UseFormReturn<Fields>, 'setError' | 'clearErrors'>;

/** Gives each error one place, on its field if that is on screen, and takes it away once something is typed. */
export class FormErrors {
  readonly shown: ShownFields = new Map();
  /** The values that the errors on screen are about, and the fields that have the server's. */
  private about?: { typed: Fields; fields: string[] };

  constructor(private readonly fieldOf: (path: string) => string) {}

  /** The contract's own findings, as the form library takes them. */
  resolve(typed: Fields, faults: FieldError[]): ResolverResult<Fields> {
    if (faults.length === 0) return { values: typed, errors: {} };
    const errors: FieldErrors = {};
    for (const { path, message } of this.placed(faults).toReversed()) set(errors, path, { type: 'invalid', message });
    return { values: {}, errors };
  }

  /** What to say above the buttons, when no field on screen shows why the form did not go. */
  unshown(typed: Fields, faults: FieldError[]): string | undefined {
    this.about = { typed, fields: [] };
    return this.placed(faults).some(({ path }) => this.shown.has(path)) ? undefined : faults[0]?.message;
  }

  /** Puts a refusal's errors on their fields, and says whether that shows all of it. */
  show(form: Errors, typed: Fields, errors: FieldError[] = []): boolean {
    const onFields = this.placed(errors).filter(({ path }) => this.shown.has(path));
    for (const { path, message } of onFields.toReversed()) form.setError(path, { message }, { shouldFocus: true });
    this.about = { typed, fields: onFields.map(({ path }) => path) };
    return onFields.length > 0 && onFields.length === errors.length;
  }

  /** For a failure that no typing mends. */
  keepShowing(): void {
    this.about = undefined;
  }

  /** Says whether the typing has moved on from what the errors were about. */
  clearIfMended(form: Errors, typed: Fields): boolean {
    if (!this.about || isSame(this.about.typed, typed)) return false;
    // A refusal may be mended in another field than its own, as a shortage is by another warehouse.
    if (this.about.fields.length === 1) form.clearErrors(this.about.fields);
    this.about = undefined;
    return true;
  }

  private placed(errors: FieldError[]): PlacedError[] {
    return errors.map(({ path = '', message }) => {
      const field = this.fieldOf(path);
      return { path: fieldThatShows(this.shown, field) ?? (field || 'root'), message };
    });
  }
}
