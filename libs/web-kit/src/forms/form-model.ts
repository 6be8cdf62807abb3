import { customPath, type FieldError, type Operation } from '@fairlead/contracts';
import { createFormControl } from 'react-hook-form';
import type { Typing } from '../api/typing';
import { type Draft, DraftStore, type Pressed } from './drafts';
import { FormBaseline, type LatestValues, type MergeResult } from './form-baseline';
import { FormErrors } from './form-errors';
import { faultsOf, inputOf, laterChanges, type Target } from './form-input';
import type { FormCommand, FormOptions } from './form-options';
import { FormSender, type Posted } from './form-sender';
import type { FormStore } from './form-store';
import { mendingOf, typedLines } from './mending';
import { type Fields, isSame, type Side } from './merge';

export type AnyOptions = FormOptions<Operation, Fields>;
type Command = FormCommand<Operation, Fields>;

/** What a form holds: the typing, what that is based on, whether it is valid, and its draft on the device. */
export class FormModel {
  readonly fields: ReturnType<typeof createFormControl<Fields>>;
  readonly errors = new FormErrors((path) => this.options.fieldOf?.(path) ?? path);
  /** Its key and its unanswered try are part of the draft. */
  readonly sender: FormSender;
  base: FormBaseline;

  private readonly drafts: DraftStore;
  private readonly mendedStepId?: string;
  private pressed: Pressed = 'main';

  constructor(
    public options: AnyOptions,
    private readonly store: FormStore,
  ) {
    const { fromFirstRelease } = options;
    const mending = mendingOf(this.storedName);
    this.mendedStepId = mending?.stepId;
    this.drafts = mending?.drafts ?? new DraftStore(this.storedName);
    const kept = this.storedDraft;
    const draft = this.keepsDraft ? kept : null;
    this.sender = new FormSender(kept, () => this.saveDraft());
    this.base = new FormBaseline(this.current, draft);
    store.update({ isRestored: draft !== null });

    let { values } = options;
    // Until it is known what came of an unanswered try, the user's own changes can't be told from a colleague's.
    if (draft?.attempt) values = draft.values;
    else if (draft) {
      const typed = !draft.base && fromFirstRelease ? fromFirstRelease(draft.values as never) : draft.values;
      const merged = this.base.mergeLatest(typed, this.current);
      values = merged.values;
      store.update({ conflicts: merged.conflicts, dropped: merged.dropped });
    }
    this.fields = createFormControl<Fields>({
      defaultValues: values,
      resolver: (typed) => this.errors.resolve(typed, this.faultsIn(typed)),
    });
  }

  get storedDraft(): Draft | null {
    return this.drafts.load();
  }

  get typed(): Fields {
    return structuredClone(this.fields.getValues());
  }

  get target(): Target | undefined {
    const { record } = this.options;
    return record && { id: record.id, version: this.base.version };
  }

  get edits(): boolean {
    const { edits, operation, alternative } = this.options;
    return edits ?? [operation, alternative?.operation].some((each) => each?.method === 'PATCH');
  }

  get typing(): Typing {
    const { rows } = this.options;
    const { typed: values, base } = this;
    const address = location.pathname + location.search;
    return {
      typed: typedLines(values, base.values, this.errors.shown, rows),
      // A suggestion that was accepted, such as that day's date, must come back as it was sent.
      form: { address, draftName: this.storedName, values, base: this.edits ? base.values : {} },
      replaces: this.mendedStepId,
    };
  }

  commandOf(pressed: Pressed): Command {
    return (pressed === 'alternative' && this.options.alternative) || this.options;
  }

  /** Whether a command does more than save the form's fields. */
  isPosting({ posts }: Command): boolean {
    return !this.edits || posts !== undefined;
  }

  /** Whether the form holds something other than what was posted. */
  differsFrom({ typed }: Posted): boolean {
    return !isSame(typed, this.typed);
  }

  changeTo({ pressed, typed, output }: Posted): Fields | undefined {
    return typed && laterChanges(this.commandOf(pressed), this.typed, typed, output as Target);
  }

  /** From here on, the typing is based on what the form would open with now. */
  resetBaseline(): void {
    this.base = new FormBaseline(this.current, null);
  }

  /** Puts the typing on top of what colleagues have changed meanwhile. */
  mergeLatest(decided?: Record<string, Side>): MergeResult {
    const { typed } = this;
    const { record } = this.options;
    const mayDiffer = record
      ? record.version !== this.base.version || this.store.state.conflicts.length > 0
      : this.edits;
    if (!mayDiffer && !this.keepsDraft) {
      return { values: typed, conflicts: [], dropped: [], showsChanges: false, isNewer: false };
    }
    const merged = this.base.mergeLatest(typed, this.current, decided);
    this.show(merged.values);
    this.store.update({ conflicts: merged.conflicts, dropped: [...this.store.state.dropped, ...merged.dropped] });
    this.saveDraft();
    return merged;
  }

  /** Makes room for a custom field that was added after the form opened. */
  takeInCustomFields(): void {
    if (this.sender.attempt) return;
    for (const [key, value] of Object.entries((this.options.values.custom ?? {}) as Fields)) {
      if (this.fields.getValues(customPath(key)) !== undefined) continue;
      this.base.values.custom = { ...(this.base.values.custom as Fields | undefined), [key]: value };
      this.fields.setValue(customPath(key), value);
    }
  }

  show(values: Fields): void {
    if (!isSame(values, this.typed)) this.fields.reset(values, { keepDefaultValues: true, keepIsSubmitted: true });
  }

  async isValid(pressed: Pressed): Promise<boolean> {
    this.pressed = pressed;
    await this.fields.handleSubmit(() => undefined)();
    const faults = this.faultsIn(this.typed);
    if (faults.length > 0) this.store.update({ message: this.errors.unshown(this.typed, faults) });
    return faults.length === 0;
  }

  saveDraft(): void {
    const draft = this.asDraft();
    if (draft) this.drafts.save(draft);
    else this.drafts.discard();
  }

  /** A form that keeps no draft still remembers a try with no answer, so that its next opening can say what came of it. */
  private get storedName(): string {
    const { draftName, operation, record } = this.options;
    return draftName ?? `unanswered ${operation.subject} ${record?.id ?? ''}`;
  }

  /** Any form can mend a refused step, which is laid out for it as a draft. */
  private get keepsDraft(): boolean {
    return this.options.draftName !== undefined || this.mendedStepId !== undefined;
  }

  private get current(): LatestValues {
    const { values, record, rows } = this.options;
    return { values, record, rows, edits: this.edits };
  }

  private faultsIn(typed: Fields): FieldError[] {
    const command = this.commandOf(this.pressed);
    return faultsOf(command.operation, inputOf(command, typed, this.target));
  }

  private asDraft(): Draft | undefined {
    const { key: idempotencyKey, attempt } = this.sender;
    if (!this.keepsDraft) {
      // What was typed stays off the device, since it may be a password.
      const isWorthAsking = attempt && !this.edits && this.commandOf(attempt.pressed).posts;
      return isWorthAsking ? { values: {}, idempotencyKey, attempt: { ...attempt, typed: undefined } } : undefined;
    }
    const { base, typed } = this;
    const basis = { idempotencyKey, version: base.version, updatedAt: base.updatedAt };
    if (attempt) return { ...basis, attempt, values: typed, base: base.values };
    const changes = base.changesIn(typed, this.options.rows);
    return Object.keys(changes.values).length > 0 ? { ...basis, ...changes } : undefined;
  }
}
