import { type RefCallback, useCallback, useState } from 'react';

/** Follows an element's width, which is zero until it is on the page. */
export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return (): void => observer.disconnect();
  }, []);
  return [measure, width];
}
