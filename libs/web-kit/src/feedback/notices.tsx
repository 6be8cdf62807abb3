import { createToaster, Portal, Stack, Toast, Toaster } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { asProblem } from '../api/problem';

const toaster = createToaster({ placement: 'bottom', pauseOnPageIdle: true, max: 3 });

export function notify(title: string, description?: string): void {
  toaster.create({ title, description, type: 'info', duration: 3000 });
}

export function notifyOfFailure(title: string, description: string): void {
  toaster.create({ title, description, type: 'error', duration: 12_000 });
}

export function notifyOfProblem(error: unknown, title = "That didn't go through"): void {
  notifyOfFailure(title, asProblem(error).detail);
}

export function Notices(): ReactElement {
  return (
    <Portal>
      <Toaster toaster={toaster} insetInline={{ mdDown: '4' }}>
        {({ title, description }) => (
          <Toast.Root width={{ md: 'sm' }} py="3" borderWidth="1px">
            <Stack gap="0.5" flex="1">
              <Toast.Title>{title}</Toast.Title>
              {description && <Toast.Description opacity="1">{description}</Toast.Description>}
            </Stack>
            <Toast.CloseTrigger />
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
