import { Button, IconButton } from '@chakra-ui/react';
import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useHelpLink } from '../../shared/routing/use-help-link';

const LABEL = 'Help for this page';

export function HelpButton(): ReactElement {
  return (
    <Button asChild variant="ghost" mx="3" px="2.5" gap="3" justifyContent="start" fontWeight="normal">
      <a {...useHelpLink()}>
        <CircleHelp /> {LABEL}
      </a>
    </Button>
  );
}

/** For where the sidebar is put away. */
export function HelpIcon(): ReactElement {
  return (
    <IconButton asChild aria-label={LABEL} size="xs" variant="ghost">
      <a {...useHelpLink()}>
        <CircleHelp />
      </a>
    </IconButton>
  );
}
