export type Language = "en" | "zh";

export const LANGUAGE_NAMES = { en: "English", zh: "Chinese" };

/** Weighs Chinese characters against other words, so that one borrowed name does not decide. */
export function languageOf(text: string): Language {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = text.match(/\p{Script=Latin}+/gu)?.length ?? 0;
  return characters > 0 && characters >= words ? "zh" : "en";
}
