import { Box } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Page } from './page';
import { Panel } from './panel';

interface FormPageProps {
  title: string;
  back: { to: string; label: string };
  children: ReactNode;
}

/** A page that holds one short form. */
export function FormPage({ title, back, children }: FormPageProps): ReactElement {
  return (
    <Page title={title} back={back}>
      <Box maxW="3xl">
        <Panel>{children}</Panel>
      </Box>
    </Page>
  );
}
