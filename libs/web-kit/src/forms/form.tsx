import { Button, Flex, Grid, Link, Stack } from '@chakra-ui/react';
import {
  createContext,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { FormProvider, useFormState } from 'react-hook-form';
import { useHasNoLink } from '../api/device';
import { ProfileContext } from '../api/profile';
import { prepareNotices } from '../feedback/notices';
import { Callout } from '../feedback/states';
import { DismissalContext } from '../layout/dismissal';
import { ClosedForm, useWhyClosed } from './closed-form';
import { CONTROLLER, type FormController } from './form-controller';
import type { FormState } from './form-store';
import { ShownFieldsContext } from './shown-fields';
import { SignedInPartsContext } from './signed-in-context';
import type { OperationForm } from './use-operation-form';

const ControllerContext = createContext<FormController | undefined>(undefined);

/** What warns before typed values are lost. The signed-in shell gives it, so that signing in loads no dialog. */
export const GuardContext = createContext<ReactNode>(null);

function useStateOf(controller: FormController): FormState {
  return useSyncExternalStore(controller.store.subscribe, () => controller.store.state);
}

interface FormProps {
  form: OperationForm;
  /** Warns before typed values are lost. Off for a form that opens over another. */
  guarded?: boolean;
  /** Whether the record that it acts on has its verb among its `actions`. A form that updates its record need not say. */
  offered?: boolean;
  /** For a page that shows settings in their own fields, to those who may only read them. */
  readOnly?: boolean;
  children: ReactNode;
}

/** It does not open to a user who may not send it, by whichever address or button they came. */
export function Form({ form, guarded = true, offered, readOnly, children }: FormProps): ReactElement {
  const controller = form[CONTROLLER];
  const whyClosed = useWhyClosed(controller, offered);
  if (whyClosed && !readOnly) return <ClosedForm why={whyClosed} />;

  return (
    <FormProvider {...form.fields}>
      <Stack asChild gap="4">
        <form
          noValidate
          onInput={prepareNotices}
          onSubmit={(event) => {
            event.preventDefault();
            // React passes events up through portals, to any form that this one was opened from.
            event.stopPropagation();
            void controller.submission.press('main');
          }}
        >
          <Restored controller={controller} />
          <ControllerContext value={controller}>
            <ShownFieldsContext value={controller.model.errors.shown}>{children}</ShownFieldsContext>
          </ControllerContext>
        </form>
      </Stack>
      {guarded && <Guard controller={controller} />}
    </FormProvider>
  );
}

/** It follows the typing by itself, so that the first keystroke does not draw the whole form again. */
function Guard({ controller }: { controller: FormController }): ReactNode {
  const guard = use(GuardContext);
  return useFormState().isDirty && controller.keepsNothing && guard;
}

function Restored({ controller }: { controller: FormController }): ReactNode {
  const { isRestored, posted, conflicts } = useStateOf(controller);
  const parts = use(SignedInPartsContext);
  // Without its typing, a try is one from before this form was opened.
  if (!isRestored && (!posted || posted.typed)) return null;
  return (
    <Callout status={posted ? 'success' : 'info'}>
      {posted ? (
        <>
          What you sent earlier from this device went through
          {parts && <parts.PostedName controller={controller} posted={posted} />}.
        </>
      ) : (
        'This is what you typed earlier on this device.'
      )}{' '}
      {conflicts.length > 0 && 'Some of it has been changed since: choose below what stands. '}
      <Link as="button" type="button" variant="underline" color="inherit" onClick={() => controller.startAfresh()}>
        Start afresh
      </Link>
    </Callout>
  );
}

/** For a form whose answer is shown once: its dialog can't be dismissed while that answer is on its way. */
export function AwaitsSecret(): null {
  const controller = use(ControllerContext);
  if (!controller) throw new Error('AwaitsSecret stands inside a Form.');
  const isSending = useStateOf(controller).busy !== undefined;
  const dismissal = use(DismissalContext);
  useEffect(() => (isSending ? dismissal?.objectWith(() => undefined) : undefined), [isSending, dismissal]);
  return null;
}

/** The second click of a double click is no answer to what the first one brought up. */
function isSecondClick(event: MouseEvent): boolean {
  if (event.detail > 1) event.preventDefault();
  return event.detail > 1;
}

interface ButtonsProps {
  submit: string;
  wide?: boolean;
  children?: ReactNode;
}

/** The form's buttons, under its record's custom fields and whatever stopped the last press. */
export function FormButtons({ submit, wide, children }: ButtonsProps): ReactElement {
  const controller = use(ControllerContext);
  if (!controller) throw new Error('FormButtons stands inside a Form.');
  const { busy, message, conflicts, changedMeanwhile, posted, dropped, undone } = useStateOf(controller);
  const { alternative, operation } = controller.model.options;
  const parts = use(SignedInPartsContext);
  const profile = use(ProfileContext);
  const customFields = parts?.customFieldsOnForm(controller.model.options, profile) ?? [];
  const lacksLink = useHasNoLink() && !operation.offline && operation.access !== 'public';

  // What stopped a press pushes the buttons down, perhaps out of sight.
  const buttons = useRef<HTMLDivElement>(null);
  const wasBusy = useRef(false);
  const isStopped = Boolean(message ?? posted ?? changedMeanwhile) || conflicts.length > 0;
  useEffect(() => {
    if (wasBusy.current && !busy && isStopped) buttons.current?.scrollIntoView({ block: 'nearest' });
    wasBusy.current = busy !== undefined;
  }, [busy, isStopped]);

  return (
    <>
      {parts && customFields.length > 0 && <parts.CustomInputs fields={customFields} />}
      {parts && posted && <parts.AlreadyPosted controller={controller} posted={posted} isBusy={busy !== undefined} />}
      {parts && undone && !busy && (
        <Callout status="warning">
          Your earlier try is undone
          <parts.PostedName controller={controller} posted={undone} />. What you see here is not posted yet.
        </Callout>
      )}
      {dropped.length > 0 && (
        <Callout status="warning" title="Some of what you typed no longer applies">
          {dropped.map((name) => name || 'A line').join(', ')} can no longer be entered here. Check the other lines
          before you send this.
        </Callout>
      )}
      {parts && conflicts.length > 0 && <parts.Conflicts controller={controller} conflicts={conflicts} />}
      {changedMeanwhile && (
        <Callout status="warning" title="This has changed since you opened it">
          Nothing was sent, and what you typed is still here. Check it as it stands now, then press again.
        </Callout>
      )}
      {lacksLink && !message && (
        <Callout status="info">This needs the server's word, so it can be sent only when there is a link.</Callout>
      )}
      {message && <Callout status="error">{message}</Callout>}
      <Flex ref={buttons} gap="2" justify="end" wrap="wrap" scrollMarginBottom="calc(var(--bottom-bar) + 1rem)">
        {children}
        {alternative && (
          <Button
            variant="outline"
            loading={busy === 'alternative'}
            onClick={(event) => isSecondClick(event) || void controller.submission.press('alternative')}
          >
            {alternative.label}
          </Button>
        )}
        <Button type="submit" loading={busy === 'main'} flex={wide ? '1' : undefined} onClick={isSecondClick}>
          {submit}
        </Button>
      </Flex>
    </>
  );
}

/** Fields side by side, as many as fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactElement {
  return (
    <Grid templateColumns="repeat(auto-fit, minmax(min(12rem, 100%), 1fr))" gap="4">
      {children}
    </Grid>
  );
}
