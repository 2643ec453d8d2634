import { shape } from "@ptc/results";
import { hoursIn, idOf, numberOf, oneOf, times } from "./made-up.ts";
import type { VerboseAnswer } from "./verbose-answer.ts";

/** Made up, with the fields of a charge in Stripe's API. */
function charge(index: number) {
  const id = (prefix: string) => `${prefix}_${idOf(`${prefix}${index}`, 24, "base64url")}`;
  const paid = index % 4 !== 1;
  const amount = 500 + numberOf(`amount${index}`, 20_000);
  const address = { city: null, country: "US", line1: null, line2: null, postal_code: "94107", state: null };
  return {
    id: id("ch"),
    object: "charge",
    amount,
    amount_captured: paid ? amount : 0,
    amount_refunded: 0,
    application: null,
    application_fee_amount: null,
    balance_transaction: paid ? id("txn") : null,
    billing_details: { address, email: null, name: null, phone: null },
    calculated_statement_descriptor: "SAMPLE SHOP",
    captured: paid,
    created: hoursIn(index).getTime() / 1000,
    currency: "usd",
    customer: id("cus"),
    description: `Order o-${1000 + index}`,
    disputed: false,
    failure_code: paid ? null : "card_declined",
    failure_message: paid ? null : "The card has insufficient funds.",
    fraud_details: {},
    livemode: true,
    metadata: {},
    outcome: {
      network_status: paid ? "approved_by_network" : "declined_by_network",
      reason: paid ? null : "insufficient_funds",
      risk_level: "normal",
      risk_score: numberOf(`risk${index}`, 60),
      type: paid ? "authorized" : "issuer_declined",
    },
    paid,
    payment_intent: id("pi"),
    payment_method: id("pm"),
    payment_method_details: {
      card: {
        brand: oneOf(`brand${index}`, ["visa", "mastercard", "amex"]),
        checks: { address_line1_check: null, address_postal_code_check: "pass", cvc_check: "pass" },
        country: "US",
        exp_month: 1 + (index % 12),
        exp_year: 2032,
        fingerprint: idOf(`card${index}`, 16, "base64url"),
        funding: "credit",
        last4: String(1000 + numberOf(`last${index}`, 9000)),
        three_d_secure: null,
        wallet: null,
      },
      type: "card",
    },
    receipt_email: null,
    receipt_url: paid ? `https://pay.example.com/receipts/${idOf(`receipt${index}`, 80, "base64url")}` : null,
    refunded: false,
    shipping: null,
    status: paid ? "succeeded" : "failed",
  };
}

const body = { object: "list", url: "/v1/charges", has_more: false, data: times(10, charge) };

export const payments: VerboseAnswer<typeof body> = {
  kind: "10 card payments",
  tool: "list_charges",
  question: "Which payments failed? Give the customer, the amount, the card and the reason.",
  body,
  keep: (body) =>
    shape(body).pick(
      "has_more",
      "data.id",
      "data.customer",
      "data.description",
      "data.created",
      "data.status",
      "data.amount",
      "data.amount_refunded",
      "data.currency",
      "data.disputed",
      "data.failure_message?",
      "data.payment_method_details.card.brand",
      "data.payment_method_details.card.last4",
    ),
  answer: ({ data }) =>
    data
      .filter(({ status }) => status === "failed")
      .map(({ customer, amount, currency, payment_method_details: { card }, failure_message }) => [
        [customer, amount, currency],
        [card.brand, card.last4, failure_message],
      ]),
};
