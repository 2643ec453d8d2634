import { shape } from "@ptc/results";
import { hoursIn, idOf, oneOf, times } from "./made-up.ts";
import type { VerboseAnswer } from "./verbose-answer.ts";

const COMPLAINTS = [
  "The parcel arrived on Tuesday with one corner crushed, and the lamp inside does not turn on. Could you send another?",
  "The tracking page has shown the same depot for nine days now. Please find out where it is, or cancel the order.",
  "I was sent the blue one, though I chose green. I am happy to exchange it if you pay for the postage.",
];

/** Made up, with the fields of a message in Microsoft Graph. */
function message(index: number) {
  const style = "font-family:Calibri,Helvetica,sans-serif;font-size:12pt;color:rgb(0,0,0)";
  const lines = ["Hello,", `This is about order o-${2000 + index}.`, oneOf(`text${index}`, COMPLAINTS), "Thank you"];
  const from = { emailAddress: { name: `Customer ${index + 1}`, address: `customer${index + 1}@example.com` } };
  const at = hoursIn(index).toISOString();
  return {
    "@odata.etag": `W/"${idOf(`etag${index}`, 40, "base64url")}"`,
    id: idOf(`mail${index}`, 80, "base64url"),
    createdDateTime: at,
    lastModifiedDateTime: at,
    receivedDateTime: at,
    sentDateTime: at,
    categories: [],
    hasAttachments: false,
    internetMessageId: `<${idOf(`internet${index}`, 32)}@example.com>`,
    subject: "A problem with my order",
    bodyPreview: lines.join("\r\n").slice(0, 255),
    importance: "normal",
    parentFolderId: idOf("inbox", 80, "base64url"),
    conversationId: idOf(`thread${index}`, 60, "base64url"),
    isRead: index % 2 === 1,
    isDraft: false,
    body: {
      contentType: "html",
      content:
        '<html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"></head><body dir="ltr">' +
        `${lines.map((line) => `<div style="${style}">${line}</div>`).join("")}</body></html>`,
    },
    sender: from,
    from,
    toRecipients: [{ emailAddress: { name: "Support", address: "support@example.com" } }],
    ccRecipients: [],
    flag: { flagStatus: "notFlagged" },
  };
}

const body = { value: times(8, message) };

export const mail: VerboseAnswer<typeof body> = {
  kind: "8 e-mails in HTML",
  tool: "list_mail",
  question: "For each unread message: who wrote, about which order, and what went wrong?",
  body,
  keep: (body) =>
    shape(body)
      .pick(
        "value.id",
        "value.receivedDateTime",
        "value.from.emailAddress",
        "value.isRead",
        "value.subject",
        "value.hasAttachments",
        "value.body.content",
      )
      .html("value.body.content"),
  answer: ({ value }) =>
    value
      .filter(({ isRead }) => isRead === false)
      .map(({ from, body: { content } }) => [
        from.emailAddress.address,
        /o-\d+/.exec(content)?.[0],
        COMPLAINTS.find((complaint) => content.includes(complaint))?.split(".")[0],
      ]),
};
