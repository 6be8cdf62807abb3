// Browsers also claim to be the ones listed after them, so the order matters.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Macintosh/, Linux: /Linux|CrOS/ };

/** Enough for people to tell their own devices apart, such as "Firefox on Windows". */
export function deviceName(userAgent: string): string {
  const parts = [BROWSERS, SYSTEMS].map((marks) => Object.entries(marks).find(([, mark]) => mark.test(userAgent))?.[0]);
  return parts.filter(Boolean).join(' on ') || 'A program';
}
