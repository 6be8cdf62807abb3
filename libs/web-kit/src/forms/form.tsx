import { Button, Flex, Grid, Link, Stack } from '@chakra-ui/react';
import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { FormProvider, useFormState } from 'react-hook-form';
import { prepareNotices } from '../feedback/notices';
import { Callout } from '../feedback/states';
import type { OperationForm } from './use-operation-form';

const ProblemContext = createContext<OperationForm['problem']>(undefined);

/** What warns before typed values are lost. The signed-in shell gives it, so that signing in loads no dialog. */
export const GuardContext = createContext<ReactNode>(null);

interface FormProps {
  form: OperationForm;
  /** Warns before typed values are lost. Off for a form that opens over another. */
  guarded?: boolean;
  children: ReactNode;
}

export function Form({ form, guarded = true, children }: FormProps): ReactElement {
  const guard = use(GuardContext);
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
            void form.submit();
          }}
        >
          {form.discardDraft && (
            <Callout status="info">
              This is what you typed earlier on this device, and have not sent.{' '}
              <Link as="button" type="button" variant="underline" color="inherit" onClick={form.discardDraft}>
                Start afresh
              </Link>
            </Callout>
          )}
          <ProblemContext value={form.problem}>{children}</ProblemContext>
        </form>
      </Stack>
      {guarded && form.hasUnsaved && guard}
    </FormProvider>
  );
}

/** The form's buttons, under the server's refusal if there is one. */
export function FormButtons({
  submit,
  wide,
  children,
}: {
  submit: string;
  wide?: boolean;
  children?: ReactNode;
}): ReactElement {
  const problem = use(ProblemContext);
  const { isSubmitting } = useFormState();
  return (
    <>
      {problem && (
        <Callout status="error">
          {problem.code === 'stale-version'
            ? 'Someone changed this after you opened it. What you typed is still here: save again to overrule them.'
            : problem.detail}
        </Callout>
      )}
      <Flex gap="2" justify="end" wrap="wrap">
        {children}
        <Button type="submit" loading={isSubmitting} flex={wide ? '1' : undefined}>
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
