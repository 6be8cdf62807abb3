import { createToaster, Portal, Stack, Toast, Toaster } from '@chakra-ui/react';
import type { ReactElement } from 'react';

const offsets = { top: '1rem', right: '1rem', bottom: 'calc(var(--bottom-bar) + 1rem)', left: '1rem' };

export const toaster = createToaster({ placement: 'bottom', offsets, pauseOnPageIdle: true, max: 3 });

export function Toasts(): ReactElement {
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
