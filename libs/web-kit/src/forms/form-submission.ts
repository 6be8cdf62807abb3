import type { ProblemDocument } from '@fairlead/contracts';
import { flushSync } from 'react-dom';
import { write } from '../api/operations';
import { asProblem, isInDoubt } from '../api/problem';
import { refreshPage } from '../api/recall';
import { notify } from '../feedback/notices';
import type { Pressed } from './drafts';
import { changesOf, inputOf } from './form-input';
import type { FormModel } from './form-model';
import type { Posted } from './form-sender';
import type { FormState, FormStore } from './form-store';
import { type Fields, isSame } from './merge';

/** A record that keeps changing is given up on, and its refusal shown. */
const MOST_TRIES = 3;
const REVERSAL_REASON = 'Its answer was lost, and it was entered again with a correction.';

export type Correction = 'keep' | 'change' | 'reverse' | 'add';

/** Sends what a form holds exactly once, through lost answers and a colleague's changes. */
export class FormSubmission {
  private done?: Posted;

  constructor(
    private readonly model: FormModel,
    private readonly store: FormStore,
  ) {}

  press(pressed: Pressed): Promise<void> {
    return this.runExclusively(pressed, () => this.submit(pressed));
  }

  /** What the user wants done about a try that went through, now that the form holds something else. */
  correct(posted: Posted, how: Correction): Promise<void> {
    const { pressed, output } = posted;
    const { posts } = this.model.commandOf(pressed);
    return this.runExclusively('correction', async () => {
      if (how === 'keep') return this.finish(posted);
      // Nothing is undone for the sake of typing that can't be sent.
      if (!(await this.model.isValid(pressed))) return;
      if (how === 'change' && posts?.change) {
        return this.finish({ ...posted, output: await write(posts.change, this.model.changeTo(posted) ?? {}) });
      }
      if (how === 'reverse' && posts?.reverse) {
        await write(posts.reverse, { id: (output as Fields).id, reason: REVERSAL_REASON });
        this.store.update({ undone: posted });
      }
      await this.moveOnFrom(posted);
      // What the first try and its undoing have changed is the user's own, and what is on screen is what they chose to send.
      if (this.model.edits) this.model.mergeLatest();
      else this.model.resetBaseline();
      await this.submit(pressed);
    });
  }

  /** Asks what became of a try from an earlier opening. With no link, the next press asks again. */
  resume(): void {
    if (this.model.sender.attempt) void this.runExclusively(undefined, () => this.recallAttempt());
  }

  /** A form that was sent, and is typed in again, has something new to send. */
  noteTyping(): void {
    if (!this.done || !this.model.differsFrom(this.done)) return;
    this.done = undefined;
    this.store.update({ isSent: false });
  }

  private async runExclusively(busy: FormState['busy'], job: () => Promise<unknown>): Promise<void> {
    if (this.store.state.busy) return;
    if (busy) this.store.update({ busy, problem: undefined, message: undefined, changedMeanwhile: false });
    try {
      await job();
    } catch (error) {
      this.refuse(asProblem(error));
    } finally {
      this.model.saveDraft();
      if (busy) this.store.update({ busy: undefined });
    }
  }

  private async submit(pressed: Pressed): Promise<void> {
    if (this.done?.pressed === pressed) return this.finish(this.done);
    this.model.sender.adopt(this.model.storedDraft);
    for (let tries = 1; ; tries++) {
      await this.recallAttempt();
      const { posted } = this.store.state;
      if (posted)
        return posted.pressed === pressed && !this.model.differsFrom(posted) ? this.finish(posted) : undefined;
      if (!(await this.isReady(pressed))) return;

      const version = this.model.base.version;
      try {
        const sent = await this.send(pressed);
        if (!sent) continue;
        await this.finish(sent);
        return;
      } catch (error) {
        if (asProblem(error).code !== 'stale-version' || tries >= MOST_TRIES) throw error;
        await refreshPage(this.model.commandOf(pressed).operation.touches);
        if (this.model.options.record?.version === version) throw error;
      }
    }
  }

  private async recallAttempt(): Promise<void> {
    if (!this.model.sender.attempt || this.store.state.posted) return;
    const { key } = this.model.sender;
    const posted = await this.model.sender.recallAttempt();
    if (!posted && !this.store.state.busy) this.model.mergeLatest();
    if (!posted || key !== this.model.sender.key) return;

    const command = this.model.commandOf(posted.pressed);
    const isSameCommand = posted.route.subject === command.operation.subject;
    const isRepeat = this.store.state.busy === posted.pressed && !this.model.differsFrom(posted);
    if (isSameCommand && (this.model.isPosting(command) || isRepeat)) {
      this.store.update({ posted });
      return;
    }

    // An edit that went through is simply what the next one starts from.
    notify('Your earlier save went through');
    await this.moveOnFrom(posted);
    if (!this.store.state.busy) this.model.mergeLatest();
  }

  private async moveOnFrom({ route, typed, pressed }: Posted): Promise<void> {
    this.model.sender.forget();
    if (typed && this.model.edits) this.model.base.noteSaved(typed, this.model.commandOf(pressed).leaves);
    this.store.update({ posted: undefined });
    await refreshPage(route.touches);
  }

  /** Merges in what has changed meanwhile, and says whether the form can go without the user looking again. */
  private async isReady(pressed: Pressed): Promise<boolean> {
    const { record, draftName } = this.model.options;
    const command = this.model.commandOf(pressed);
    if (this.model.options.live && !record) await refreshPage(command.operation.touches);

    const { conflicts, showsChanges, isNewer } = this.model.mergeLatest();
    if (conflicts.length > 0) return false;
    // A short dialog does not show all that it acts on, so any change to its record is reason to look.
    const showsAll = this.model.edits || draftName !== undefined;
    if (this.model.isPosting(command) && (showsChanges || (isNewer && !showsAll))) {
      this.store.update({ changedMeanwhile: true });
      return false;
    }
    return this.model.isValid(pressed);
  }

  private async send(pressed: Pressed): Promise<Posted | undefined> {
    const { withIds, record } = this.model.options;
    const command = this.model.commandOf(pressed);
    const { operation } = command;
    if (withIds) this.model.show(withIds(this.model.typed));

    const { typed, base, target } = this.model;
    // While the version is the one that was opened, all of the form can go. Past that, only what the user changed does.
    const isPartial = operation.method === 'PATCH' && (base.hasMergedOthers || !record);
    const input = isPartial ? changesOf(command, typed, base.values, target) : inputOf(command, typed, target);
    return this.model.sender
      .send(operation, input, pressed, typed, () => this.model.typing)
      .catch((error: unknown) => {
        base.refused = typed;
        throw error;
      });
  }

  private async finish(posted: Posted): Promise<void> {
    this.model.sender.forget();
    const command = this.model.commandOf(posted.pressed);
    // What was typed into an edit while it was on its way is still to be saved.
    const typed = (!this.model.isPosting(command) && posted.typed) || this.model.typed;
    this.done = isSame(typed, this.model.typed) ? { ...posted, typed } : undefined;
    this.model.base.noteSaved(typed, command.leaves);
    this.model.saveDraft();
    // The guard against leaving must be gone before `onDone` navigates.
    flushSync(() =>
      this.store.update({ isSent: true, isRestored: false, posted: undefined, undone: undefined, dropped: [] }),
    );
    await command.onDone(posted.output);
  }

  private refuse(problem: ProblemDocument): void {
    const { onProblem } = this.model.options;
    // Where a notice gives the words, the field is only marked.
    const errors = problem.errors?.map((error) => (onProblem ? { ...error, message: '' } : error));
    const isOnFields = this.model.errors.show(this.model.fields, this.model.typed, errors);
    if (isInDoubt(problem)) this.model.errors.keepShowing();
    this.store.update({ problem, message: onProblem || isOnFields ? undefined : problem.detail });
    onProblem?.(problem);
  }
}
