import { useMatches } from 'react-router';
import type { PageRoute } from './feature';

/** The attributes of a link to the open page's help. It opens in another tab, so that a half-filled form stays as it is. */
export function useHelpLink(): { href: string; target: string } {
  const handle = useMatches().at(-1)?.handle as PageRoute['handle'] | undefined;
  return { href: `/help/${handle?.help ?? ''}`, target: '_blank' };
}
