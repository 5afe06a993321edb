import { type Compiled, compile, ENGLISH } from "./catalogues";

type Placeholder = [name: string, type?: string, forms?: Record<string, Compiled>];

const placeholders = (message: Compiled) => message.filter(Array.isArray) as Placeholder[];
const formsOf = ([, type, forms]: Placeholder) =>
  type === "plural" ? Object.values(forms ?? {}).filter(Array.isArray) : [];
const nested = (message: Compiled): Placeholder[] =>
  placeholders(message).flatMap((each) => [each, ...formsOf(each).flatMap(nested)]);

/** The values that a reader sees, whichever plural forms apply. The form for one may spell its number out. */
function shown(message: Compiled): string[] {
  return placeholders(message).flatMap((each) => {
    const [name, type, forms] = each;
    if (type !== "plural") return name;
    const other = forms?.other ?? [];
    const inEveryForm = (value: string) => formsOf(each).every((form) => shown(form).includes(value));
    return [...(other.includes("#") ? [name] : []), ...shown(other).filter((it) => it === name || inEveryForm(it))];
  });
}

function formFaults([name, type, forms = {}]: Placeholder, language: string): string[] {
  if (!type) return [];
  if (type !== "plural") return [`{${name}} can be plain or a plural, but not a ${type}`];
  const rules = new Intl.PluralRules(language);
  const needed = new Set(["other", ...Array.from({ length: 200 }, (_, amount) => rules.select(amount))]);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const unknown = Object.keys(forms).filter((form) => forms[form] && !known.includes(form) && !/^\d+$/.test(form));
  return [
    ...[...needed].filter((form) => !forms[form]).map((form) => `{${name}} lacks the form “${form}”`),
    ...unknown.map((form) => `this language has no form “${form}”`),
  ];
}

/** What would make a translation lose a value, or ask for one that the app doesn't give. */
export function faultsIn(translation: string, english: string, language: string): string[] {
  let ours: Compiled;
  try {
    ours = compile(translation, language);
  } catch (error) {
    return [(error as Error).message];
  }
  const theirs = compile(english, ENGLISH);
  const given = nested(theirs).map(([name]) => name);
  const faults = [
    ...nested(ours).flatMap(([name]) => (given.includes(name) ? [] : `there is no {${name}}`)),
    ...shown(theirs).flatMap((name) => (shown(ours).includes(name) ? [] : `{${name}} is left out`)),
    ...nested(ours).flatMap((each) => formFaults(each, language)),
  ];
  return [...new Set(faults)];
}
