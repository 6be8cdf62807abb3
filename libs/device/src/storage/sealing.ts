/** OWASP's figure for PBKDF2 with SHA-256. */
const PIN_ROUNDS = 600_000;

/** Something encrypted with AES-GCM. */
export interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

export function toBase64(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
}

export function randomBytes(length: number): Uint8Array<ArrayBuffer> {
  return crypto.getRandomValues(new Uint8Array(length));
}

export async function sha256Of(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function signatureOf(text: string, signingKey: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', fromBase64(signingKey), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  const signature = toBase64(await crypto.subtle.sign('HMAC', key, new TextEncoder().encode(text)));
  return signature.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Encrypts and decrypts under one key. */
export class Seal {
  private constructor(private readonly key: CryptoKey) {}

  static async ofKey(key: string): Promise<Seal> {
    return new Seal(await crypto.subtle.importKey('raw', fromBase64(key), 'AES-GCM', false, ['encrypt', 'decrypt']));
  }

  static async ofPin(pin: string, salt: Uint8Array<ArrayBuffer>): Promise<Seal> {
    const typed = await crypto.subtle.importKey('raw', new TextEncoder().encode(pin), 'PBKDF2', false, ['deriveKey']);
    const stretching = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: PIN_ROUNDS };
    return new Seal(
      await crypto.subtle.deriveKey(stretching, typed, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']),
    );
  }

  async closeBytes(bytes: BufferSource): Promise<Sealed> {
    const iv = randomBytes(12);
    return { iv, data: await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, this.key, bytes) };
  }

  openBytes({ iv, data }: Sealed): Promise<ArrayBuffer> {
    return crypto.subtle.decrypt({ name: 'AES-GCM', iv }, this.key, data);
  }

  close(value: unknown): Promise<Sealed> {
    return this.closeBytes(new TextEncoder().encode(JSON.stringify(value)));
  }

  async open(sealed: Sealed): Promise<unknown> {
    return JSON.parse(new TextDecoder().decode(await this.openBytes(sealed)));
  }
}
