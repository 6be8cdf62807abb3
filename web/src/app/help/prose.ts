import type { SystemStyleObject } from '@chakra-ui/react';

/** How a page of the guide looks. */
export const prose: SystemStyleObject = {
  fontSize: 'md',
  lineHeight: 'tall',
  '& :is(h1, h2, h3)': { fontWeight: 'semibold', letterSpacing: 'tight', lineHeight: 'short', scrollMarginTop: '4' },
  '& h1': { fontSize: '3xl' },
  '& h2': { fontSize: 'xl', mt: '10' },
  '& h3': { mt: '7' },
  '& :is(p, ul, ol, pre, .table)': { mt: '3' },
  '& :is(ul, ol)': { ps: '6' },
  '& ul': { listStyle: 'disc' },
  '& ol': { listStyle: 'decimal' },
  '& li + li': { mt: '1.5' },
  '& a': { color: 'sea.fg', textDecoration: 'underline' },
  '& strong': { fontWeight: 'semibold' },
  '& code': { fontFamily: 'mono', fontSize: '0.875em', bg: 'bg.muted', px: '1', rounded: 'l1' },
  '& pre': { p: '3', bg: 'bg.muted', rounded: 'l2', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  // All screenshots have one shape, so the text does not jump as they load.
  '& img': { w: 'full', aspectRatio: '8 / 5', borderWidth: '1px', rounded: 'l3' },
  '& .table': { overflowX: 'auto', fontSize: 'sm' },
  '& table': { w: 'full' },
  '& :is(th, td)': { py: '2', pe: '4', textAlign: 'start', verticalAlign: 'top', borderBottomWidth: '1px' },
  '& th': { color: 'fg.muted', fontWeight: 'medium' },
  '& .figure': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
};
