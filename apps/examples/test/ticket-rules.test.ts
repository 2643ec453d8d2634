import { expect, test } from "vitest";
import { topicByRule } from "../src/ticket-triage/rules.ts";

test.each([
  "I want a refund",
  "REFUND PLEASE",
  "I’d like my money back.",
  "Can I get a refund?",
  "It arrived broken, please refund me",
  "I'm unhappy with it and would like a refund.",
  "Please process my refund for order o-1000",
  "我要退款",
  "我想退货",
  "东西坏了，请给我退钱",
  "买错了，能不能退款？",
  "請幫我退款",
  "我要 refund",
])("asks for a refund: %s", (text) => expect(topicByRule(text)).toBe("refund"));

test.each([
  "I am missing a refund.",
  "Where is my refund?",
  "What is your refund policy?",
  "I don't want a refund",
  "If it breaks again I want a refund",
  "I want a refund. Never mind, I will keep it.",
  "My friend got a refund",
  "退款什么时候到账",
  "我不想退款",
  "如果再坏我就要退款",
  "退款政策是什么",
  "退货地址",
])("mentions a refund without asking for one: %s", (text) => expect(topicByRule(text)).not.toBe("refund"));

test.each([
  "The app keeps crashing",
  "I can't log in",
  "Why won't the export work?",
  "My card was declined at checkout",
  "I didn't get the verification code",
  "I don't want a refund, just fix the crash",
  "APP打不开",
  "一直登录失败",
  "我不要退款，帮我修好闪退",
])("reports a fault: %s", (text) => expect(topicByRule(text)).toBe("technical"));

test.each(["Do you ship to Norway?", "How do I freeze my account?", "I sent it in error", "发票怎么开", "🙂"])(
  "is left to the model: %s",
  (text) => expect(topicByRule(text)).toBeUndefined(),
);
