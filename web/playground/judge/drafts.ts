// What the Judge view keeps: a document for each problem in each language, named as "blocks.python".
import facts from "virtual:facts";
import type { History } from "../keeping/history";
import { rememberMakingRoom } from "../keeping/room";
import { Shelf } from "../keeping/shelf";
import { type Fields, recall, textOf } from "../keeping/storage";

/** Stands for a problem's name. */
export const OWN_PROBLEM = "own";

export const LANGUAGES = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  c: "C",
  cpp: "C++",
};

export type AnyLanguage = keyof typeof LANGUAGES;

export interface Draft {
  /** Absent while it is still the template. */
  source?: string;
  /** With this source, sample, reference and description. */
  isAccepted: boolean;
  /** To try: the user's own, or else the one that the judge found last, or else the sample. */
  input: string;
  counterexample: string;
  /** Of a problem of one's own. */
  sample: string;
  reference: string;
  /** Absent until the guessed one is edited. */
  description?: string;
}

export function isLanguage(name: unknown): name is AnyLanguage {
  return typeof name === "string" && Object.hasOwn(LANGUAGES, name);
}

function optionalTextOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Any fields make a draft, so that a link may leave some out. */
export function draftOf(fields: Fields): Draft {
  return {
    source: optionalTextOf(fields.source),
    isAccepted: fields.isAccepted === true,
    input: textOf(fields.input),
    counterexample: textOf(fields.counterexample),
    sample: textOf(fields.sample),
    reference: textOf(fields.reference),
    description: optionalTextOf(fields.description),
  };
}

/** No version of the code is lost by writing on from an earlier one. */
export const drafts = new Shelf<Draft>("code", {
  parse: (fields) => ("isAccepted" in fields ? draftOf(fields) : undefined),
  keepsUndone: true,
});

export function draftName(problem: string, language: AnyLanguage): string {
  return `${problem}.${language}`;
}

/** A language that is new to a problem starts with the texts that go with the latest other one. */
export function historyOf(problem: string, language: AnyLanguage): History<Draft> {
  const history = drafts.open(draftName(problem, language));
  const [, latest] = drafts.begun(`${problem}.`)[0] ?? [];
  history.start = draftOf({ ...latest?.present, source: undefined, isAccepted: false });
  return history;
}

/** The one that the problem was last written in, or else the one that was chosen last. */
export function languageFor(problem: string): AnyLanguage {
  const chosen = [recall(`code-language.${problem}`), recall("code-language")];
  return chosen.find(isLanguage) ?? "python";
}

export function rememberLanguage(problem: string, language: AnyLanguage): void {
  const key = `code-language.${problem}`;
  if (recall(key) !== language) rememberMakingRoom(key, language);
}

export function wasAccepted(problem: string): boolean {
  return drafts.begun(`${problem}.`).some(([, { present }]) => present.isAccepted);
}

export function extensionOf(language: AnyLanguage): string {
  return facts.fileNames.extensions[language][0] ?? "";
}

/** Case counts only where it must: .C is C++. */
export function languageOfFile(name: string): AnyLanguage | undefined {
  const languageOf = (file: string) =>
    Object.keys(LANGUAGES)
      .filter(isLanguage)
      .find((language) => facts.fileNames.extensions[language].some((each) => file.endsWith(each)));
  return languageOf(name) ?? languageOf(name.toLowerCase());
}
