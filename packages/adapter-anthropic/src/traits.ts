export interface Traits {
  /** Takes `tool_choice` of type "any" and "tool". */
  forcesTools: boolean;
  /** Refuses thinking that is replayed after anything before it has changed. */
  bindsThinking: boolean;
  /** Takes `output_config.format` and strict tools. */
  enforcesSchemas: boolean;
  defaultMaxTokens: number;
}

/** A name without a version is taken for a new model. */
export function traitsOf(model: string): Traits {
  const [, major = "99", minor = "0"] = /claude-(?:[a-z]+-)?(\d{1,2})(?!\d)(?:[-.](\d{1,2})(?!\d))?/.exec(model) ?? [];
  const version = Number(major) * 100 + Number(minor);
  return {
    forcesTools: version < 501,
    bindsThinking: version >= 501,
    enforcesSchemas: version >= 405,
    defaultMaxTokens: version >= 307 ? 16_384 : 4096,
  };
}
