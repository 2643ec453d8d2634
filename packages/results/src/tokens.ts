import { estimateTokenCount } from "tokenx";

export type CountTokens = (text: string) => number;

// The library is tuned to prose. Ids, hashes and base64, which results are full of, cost several times as much.
const languageConfigs = [{ pattern: /\d[a-z]|[a-z]\d/i, averageCharsPerToken: 1.4 }];

export const estimateTokens: CountTokens = (text) =>
  estimateTokenCount(text, { languageConfigs, defaultCharsPerToken: 5 });
