import { type AnyOptions, FormModel } from './form-model';
import { FormStore } from './form-store';
import { FormSubmission } from './form-submission';
import { type Fields, isSame, type Side } from './merge';

/** Where a form keeps its controller. The kit does not export it, so a page has no way to press a button itself. */
export const CONTROLLER = Symbol('controller');

/** The life of one form on a page. It joins what the form holds, what it shows, and its sending. */
export class FormController {
  readonly store = new FormStore();
  readonly model: FormModel;
  readonly submission: FormSubmission;

  /** The values that a live form last took in. */
  private followed: Fields;

  constructor(options: AnyOptions) {
    this.model = new FormModel(options, this.store);
    this.submission = new FormSubmission(this.model, this.store);
    this.followed = options.values;
  }

  /** It opened with a draft, or with a try whose answer was lost. */
  get hasEarlierWork(): boolean {
    return this.store.state.isRestored || Boolean(this.model.sender.attempt);
  }

  /** What is typed in it has not been sent, and has no draft. */
  get keepsNothing(): boolean {
    return !this.store.state.isSent && !this.model.options.draftName;
  }

  /** Called at each render, so that a press always goes by what is on screen. */
  follow(options: AnyOptions): void {
    this.model.options = options;
    this.model.takeInCustomFields();
    if (!options.live || this.store.state.busy || this.model.sender.attempt || isSame(options.values, this.followed))
      return;
    this.followed = options.values;
    this.model.mergeLatest();
  }

  /** Returns the way to stop. */
  open(): () => void {
    this.submission.resume();
    return this.model.fields.subscribe({ formState: { values: true }, callback: () => this.noteTyping() });
  }

  decide(conflictId: string, side: Side): void {
    this.model.mergeLatest({ [conflictId]: side });
  }

  /** Drops what was typed. A try that has no answer yet is still to be asked about. */
  startAfresh(): void {
    if (this.store.state.posted) this.model.sender.forget();
    this.model.resetBaseline();
    this.store.update({
      conflicts: [],
      dropped: [],
      isRestored: false,
      changedMeanwhile: false,
      posted: undefined,
      message: undefined,
    });
    this.model.fields.reset(this.model.options.values);
    this.model.saveDraft();
  }

  private noteTyping(): void {
    const { errors, fields } = this.model;
    if (errors.clearIfMended(fields, fields.getValues())) this.store.update({ message: undefined });
    this.submission.noteTyping();
    this.model.saveDraft();
  }
}
