import { Button, type ButtonProps } from '@chakra-ui/react';
import type { Permission } from '@fairlead/contracts';
import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useMay } from '../api/profile';

export function LinkButton({ to, children, ...look }: ButtonProps & { to: string }): ReactElement {
  return (
    <Button asChild {...look}>
      <Link to={to}>{children}</Link>
    </Button>
  );
}

interface NewButtonProps extends Pick<ButtonProps, 'variant' | 'size'> {
  needs: Permission;
  to: string;
  children: ReactNode;
}

/** Leads to the form for a new record, for those who may make one. */
export function NewButton({ needs, children, ...link }: NewButtonProps): ReactNode {
  return (
    useMay()(needs) && (
      <LinkButton {...link}>
        <Plus /> {children}
      </LinkButton>
    )
  );
}

/** One of a few ways to see a page, of which one is `chosen`. */
export function TabButton({ chosen, ...button }: ButtonProps & { chosen: boolean }): ReactElement {
  return <Button variant="ghost" aria-pressed={chosen} _pressed={{ bg: 'bg.muted', color: 'fg' }} {...button} />;
}
