const KEY = 'fairlead.colour-mode';

function show(mode: string): void {
  document.documentElement.className = mode;
  document.documentElement.style.colorScheme = mode;
}

/** The user's own choice, or else the device's. */
export function restoreColourMode(): void {
  show(localStorage.getItem(KEY) ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'));
}

export function switchColourMode(): void {
  const mode = document.documentElement.className === 'dark' ? 'light' : 'dark';
  localStorage.setItem(KEY, mode);
  show(mode);
}
