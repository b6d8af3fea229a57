// The package has no types. This is the part of it that is used.
declare module 'saxen' {
  type Attributes = () => Partial<Record<string, string>>;

  export class Parser {
    on(event: 'openTag', listen: (name: string, attributes: Attributes) => void): this;
    on(event: 'closeTag' | 'cdata' | 'text', listen: (text: string) => void): this;
    write(xml: string): this;
    end(): Error | null;
  }

  export function decode(text: string): string;
}
