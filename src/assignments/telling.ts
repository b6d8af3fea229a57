export interface Told {
  readonly title: string;
  readonly message: string;
  readonly hint: string;
}

export function told(title: string, message: string, hint: string): Told {
  return { title, message, hint };
}

/** The words for each kind in a union. */
export type Telling<Union extends { readonly kind: string }, Text = Told> = {
  readonly [Kind in Union['kind']]: (facts: Union & { readonly kind: Kind }) => Text;
};

export function tell<Union extends { readonly kind: string }, Text>(
  telling: Telling<Union, Text>,
  facts: Union,
): Text {
  return telling[facts.kind as Union['kind']](facts);
}
